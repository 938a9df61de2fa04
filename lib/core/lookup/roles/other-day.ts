import { rememberInJudgement } from "@/lib/core/remember";
import { DAY_MS } from "../calendar/days";
import { readDates } from "../calendar/read-dates";
import { fieldsOf } from "../records/record-fields";
import { recordAround } from "../records/record-of";
import { isPlainlyMeant } from "../records/traits";
import { isId } from "../results/most-telling";
import { soughtUnder } from "../records/sought-under";
import { findMentions } from "../spellings/find-mentions";
import { remembered } from "../text/lazy";
import type { Place } from "../text/passage";
import type { TextIndex } from "../text/text-index";
import { warnOfWords, type Held, type RoleDoubt } from "./held";
import { proposalsIn } from "./proposals";

const DAY = /^\d{4}-\d\d-\d\d(?=$|[T ])/;
/** A day that is further off is about something else, such as a date of birth. */
const NEAR_MS = 7 * DAY_MS;

/** The day that a value is on or, for an id, the one day that its record has. */
function dayOf({ sought, node }: Held): string | undefined {
  const own = DAY.exec(sought.text)?.[0];
  if (own !== undefined || !node || !isId(sought)) return own;
  const fields = fieldsOf(recordAround(node)?.value ?? {});
  const days = new Set(fields.flatMap(({ value }) => DAY.exec(String(value))?.[0] ?? []));
  return days.size === 1 ? [...days][0] : undefined;
}

/** Where the texts name a day as such, and not as a limit or the end of a range. */
const namingsIn = rememberInJudgement((texts: TextIndex) =>
  remembered((day: string): Place[] => {
    const sought = soughtUnder("day", day);
    return findMentions(sought, texts).filter((mention) => isPlainlyMeant(sought, mention, texts));
  }),
);

function namesAnyDay(texts: TextIndex): boolean {
  return [...texts.read(readDates).keys()].some((day) => namingsIn(texts)(day).length > 0);
}

function daysNear(day: string, texts: TextIndex): Place[] {
  const near = [...texts.read(readDates).keys()].filter(
    (other) => Math.abs(Date.parse(other) - Date.parse(day)) <= NEAR_MS,
  );
  return near.flatMap(namingsIn(texts));
}

/** "Friday", and a result lists Saturday. */
export const otherDay: RoleDoubt = (value, { index, usedAt }) => {
  const day = value.node && dayOf(value);
  if (day === undefined) return null;
  const named = daysNear(day, index.user()).find((other) => usedAt(other).length === 0);
  const names = (texts: TextIndex): boolean => findMentions(soughtUnder("day", day), texts).length > 0;
  if (!named || names(index.user())) return null;
  const isAccepted = proposalsIn(index).some(({ words, since }) => names(words) && !namesAnyDay(since));
  return isAccepted ? null : warnOfWords("other_day", named);
};
