import { isoDate, todayIn } from "../lookup/calendar/days";
import { limitAt } from "../lookup/doubt/bounds";
import { isNegated } from "../lookup/doubt/negation";
import type { ConversationIndex } from "../lookup/index-conversation";
import { overlaps, type Place } from "../lookup/text/passage";
import type { TextIndex } from "../lookup/text/text-index";
import { isGrave } from "./actions";
import type { CallTerms } from "./call-terms";
import { isYes, textOf } from "./clauses";
import { ASKING, type Heard } from "./heard";
import { lexiconOf } from "./lexicon";
import { sentenceFit } from "./proposal-fit";
import type { Request } from "./read-request";
import { hasTimeArgument, isOfTheThing, isUsed } from "./time-roles";
import { nowsIn, timesIn, type Time } from "./times";

/** When the request says to act, and where. With no `place` it gives no sign of a time, which means now. */
export type Timing = { value: string; place?: Place } | { value: null; place: Place; isPast: boolean };

const LAST_INSTANT = 253e12;

/** A time that is said alone says when to act, unless it answers a question about something else. */
function speaksOfWhen({ bearing, clause, turn }: Heard, terms: CallTerms, texts: TextIndex): boolean {
  if (ASKING.includes(bearing) || bearing === "goesOn" || bearing === "amends") return true;
  if (!["order", "fragment", "statement"].includes(clause.mood) || clause.body.length > 80) return false;
  const prompt = turn.prompt();
  if (clause.mood !== "order" && prompt?.hasAside && !lexiconOf(prompt.language).asksWhen.test(prompt.passage.text)) {
    return false;
  }
  if (clause.mood === "order" && bearing === "none" && timesIn(clause, texts)[0]?.start !== clause.start) return false;
  return terms.besideTimes(clause).length === 0;
}

function timingOf(times: (Time & Place)[], hasNow: boolean, texts: TextIndex): Timing {
  const [time] = times as [Time & Place];
  const setting = texts.settingOf(time.passage);
  const today = todayIn(setting);
  const { instant, day } = time;
  const isPast =
    instant === null
      ? !!day && today !== null && /^\d/.test(day) && day < isoDate(today)
      : instant < (setting.now ?? 0);
  // Where an hour is taken as it stands, its other reading is there too, without an instant.
  const isOne = !hasNow && times.every(({ start }) => start === time.start);
  if (instant === null || isPast || !isOne || instant > LAST_INSTANT) return { value: null, place: time, isPast };
  return { value: new Date(instant).toISOString(), place: time };
}

/** "Shall I pay it tomorrow at 9?" */
function proposedTiming({ turn, clause }: Heard, terms: CallTerms, index: ConversationIndex): Timing | null {
  const prompt = turn.prompt();
  if (prompt === null || hasTimeArgument(terms)) return null;
  const times = prompt.proposals
    .filter((proposal) => textOf(proposal).endsWith("?") && sentenceFit(textOf(proposal), prompt, terms) !== "other")
    .map((proposal) => ({ ...clause, ...proposal, sentence: proposal, language: prompt.language }))
    .flatMap((proposal) => timesIn(proposal, index.assistant()).filter((time) => !isOfTheThing(time, proposal, terms)));
  return times.length === 0 ? null : { ...timingOf(times, false, index.assistant()), place: clause.sentence };
}

/** The newest sentence that says when decides. A time that `quote` overlaps is taken for one, unless an argument uses it. */
export function readTiming({ about, terms }: Request, index: ConversationIndex, quote?: Place): Timing {
  const texts = index.user();
  const isQuoted = (place: Place): boolean => quote?.passage === place.passage && overlaps(quote, place);
  const sentences = new Map<Place, Heard[]>();
  for (const heard of about().toReversed()) {
    const { clause } = heard;
    if (!speaksOfWhen(heard, terms, texts) && !(clause.mood === "order" && timesIn(clause, texts).some(isQuoted)))
      continue;
    sentences.set(clause.sentence, [...(sentences.get(clause.sentence) ?? []), heard]);
  }

  for (const heard of sentences.values()) {
    const times: (Time & Place)[] = [];
    const nows: Place[] = [];
    for (const { clause } of heard) {
      const all = timesIn(clause, texts).filter(
        (time) => limitAt({ ...time, scale: "time" }) === "lower" || !isNegated(time),
      );
      const free = all.filter((time) => !isUsed(time, terms));
      const isWhen = (time: Time & Place): boolean =>
        (!isOfTheThing(time, clause, terms) || (isQuoted(time) && nowsIn(clause).length === 0)) &&
        limitAt({ ...time, scale: "time" }) !== "upper";
      times.unshift(...free.filter(isWhen));
      // A "now" that opens its clause only moves the talk on.
      const isOpening = (now: Place): boolean => now.start - clause.start <= 1 && clause.end - now.end > 12;
      nows.push(
        ...nowsIn(clause).filter(
          (now) => !isOpening(now) && !isNegated(now) && !all.some((time) => overlaps(time, now)),
        ),
      );
      // Before the time that an argument took, the user named the one that it replaced.
      if (times.length === 0 && free.length < all.length && !isGrave(terms)) return { value: "now" };
    }
    if (times.length > 0) return timingOf(times, nows.length > 0, texts);
    if (nows.length > 0) return { value: "now", place: nows[0] };
    const agreed = heard.find(({ bearing }) => bearing === "agrees");
    const proposed = agreed && proposedTiming(agreed, terms, index);
    if (proposed) return proposed;
  }
  return { value: "now" };
}

/** Whether quoted words mean now, in so many words or as a go-ahead. "I'm busy now" says how things are. */
export function quoteSaysNow(quote: Place, { heard }: Request): boolean {
  return heard().some(({ clause, bearing }) => {
    if (clause.passage !== quote.passage || !overlaps(clause, quote)) return false;
    if (isYes(clause)) return true;
    const isWill = clause.mood === "order" || clause.mood === "fragment" || bearing === "quoted";
    return isWill && nowsIn(clause).some((now) => overlaps(now, quote) && !isNegated(now));
  });
}
