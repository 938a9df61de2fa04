import { ISO_DAY } from "../lookup/calendar/days";
import type { SearchValue } from "../lookup/search-value";
import { overlaps, textAfter, type Place } from "../lookup/text/passage";
import { isGrave } from "./actions";
import type { CallTerms } from "./call-terms";
import type { Clause } from "./clauses";
import { contentOf, lexiconOf } from "./lexicon";
import { LANGUAGES } from "../languages/languages";
import { isReported } from "./passed-on";
import { nowsIn, type Time } from "./times";

function holdsTime({ name, text }: SearchValue): boolean {
  return ISO_DAY.test(text) || LANGUAGES.some((language) => lexiconOf(language).timeField.test(name));
}

export function hasTimeArgument(terms: CallTerms): boolean {
  return terms.values().some(holdsTime);
}

/** Whether an argument uses the time, as the hour of a booking or as words of a message. */
export function isUsed(time: Time & Place, terms: CallTerms): boolean {
  const mentions = terms.mentionsIn(time);
  if (mentions.some(({ scale, sought }) => scale === "date" || scale === "time" || holdsTime(sought))) return true;
  // A grave call's note or stray date proves nothing: the model chose it.
  if (isGrave(terms)) return false;
  if (mentions.some(({ start, end }) => start < time.start - 1 || end > time.end + 1)) return true;
  const days = terms.values().flatMap(({ text }) => ISO_DAY.exec(text)?.[0] ?? []);
  return time.day ? days.includes(time.day) : time.instant === null && days.length > 0;
}

/** Whether the time says which thing is meant, as in "my flight on Friday", or is part of words to pass on. */
export function isOfTheThing(time: Time & Place, clause: Clause, terms: CallTerms): boolean {
  const { ofTheThing, thing, describing, scheduledFor } = lexiconOf(clause.language);
  const { text } = clause.passage;
  const before = text.slice(Math.max(clause.start, time.start - 200), time.start);
  if (isReported(time, clause) || text.startsWith("'s", time.end) || thing.test(textAfter(time, 20))) return true;
  // "Set up the payment for Friday" says when to pay.
  const isTimely = terms.actions.includes("pay") || terms.actions.includes("send");
  if (isTimely && scheduledFor.test(before)) return nowsIn(clause).some((now) => !overlaps(now, time));
  if (ofTheThing.test(before)) return true;
  // Where the call books a time, the others in a full request are about the booking too.
  const isBooking = !isGrave(terms) && hasTimeArgument(terms) && contentOf(before, clause.language).length > 0;
  return !isTimely && (isBooking || describing.test(before));
}
