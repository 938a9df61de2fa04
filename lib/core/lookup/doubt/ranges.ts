import { readDates } from "../calendar/read-dates";
import { readTimes } from "../calendar/read-times";
import { CARDINALS } from "../numbers/number-names";
import { readNumbers } from "../numbers/read-numbers";
import { isSameUnit, type Unit } from "../numbers/units";
import type { Mention } from "../spellings/spelling";
import { textAfter, textBefore, type Span } from "../text/passage";
import { endingIn } from "../text/patterns";
import type { Reader, Reading, Setting } from "../text/reader";
import type { TextIndex } from "../text/text-index";
import { reachOf, type Side } from "./bounds";

/** One end of a range. Its key is where that end's own words stop, which is how a mention finds it. */
interface RangeEnd extends Reading {
  side: Side;
  other: Span;
  /** "Move it from 3 to 5" is no range: the first is the old value and the second the new. */
  isChange: boolean;
}

type End = Reading & { reach?: Span; unit?: Unit };

const JOINT = /^ ?(?:([-–—])|(to|until|till|through|tot en met|tot|t\/m|à|naar)|(and|en)|(or|of))(?: the| de)? ?$/;
const FROM = endingIn("(?:from|van|vanaf)(?: the| de)?");
const BETWEEN = endingIn("(?:between|tussen)(?: the| de)?");
const CHANGE =
  /\b(?:chang|mov|reschedul|switch|updat|increas|decreas|rais|lower|reduc|upgrad|downgrad|push|postpon|shift|bump|wijzig|verander|verzet|verplaats|verhoog|verlaag)\w*\b[^.!?]*$/;

function pairUp(text: string, first: End, second: End, isNumber: boolean): RangeEnd[] {
  const [from, to] = [first.reach ?? first, second.reach ?? second];
  if (to.start - from.end > 16 || to.start < from.end) return [];
  const [joint, , through, and, or] = JOINT.exec(text.slice(from.end, to.start)) ?? [];
  if (joint === undefined || (first.unit && second.unit && !isSameUnit(first.unit, second.unit))) return [];
  const before = text.slice(Math.max(0, from.start - 80), from.start);
  const isChange = through !== undefined && FROM.test(before) && (through === "naar" || CHANGE.test(before));
  if (and !== undefined && !BETWEEN.test(before)) return [];
  // "Send 50 to 3 people" and "pay €20 to 12345" are no ranges.
  const ratio = Number(second.key) / Number(first.key);
  const rises = ratio > 1 && ratio <= 100 && (!first.unit || second.unit !== undefined || through === undefined);
  if (isNumber && and === undefined && or !== "or" && !FROM.test(before) && !rises) return [];
  return [
    { ...from, key: String(first.end), side: "lower", other: to, isChange },
    { ...to, key: String(second.end), side: "upper", other: from, isChange },
  ];
}

function rangesOf(reader: Reader<End>, isNumber: boolean): Reader<RangeEnd> {
  return (text: string, setting: Setting) => {
    const ends = reader(text, setting);
    return ends.flatMap((first, index) => {
      const second = ends[index + 1];
      return second ? pairUp(text, first, second, isNumber) : [];
    });
  };
}

/** Two values of one kind that are joined as a range or as a choice: "between 1pm and 6pm", "2 or 3". */
const RANGE_READERS = {
  number: rangesOf((text, setting) => readNumbers(text, setting).filter(({ role }) => !role), true),
  date: rangesOf(readDates, false),
  time: rangesOf(readTimes, false),
};

const JOINING = "[-–—à]|\\b(?:to|until|till|through|and|or|tot|met|en|of|naar|t/m)\\b";
const JOINED_BEFORE = new RegExp(`(?:${JOINING})(?: the| de)? ?$`);
const JOINED_AFTER = new RegExp(`^ ?(?:${JOINING})(?: en met)?(?: the| de)? ?([^\\s.,]*)`);

/** A quick look, which saves reading the whole text for ranges where a value is joined to nothing. */
function mayBeJoined(mention: Mention): boolean {
  const place = reachOf(mention);
  const next = JOINED_AFTER.exec(textAfter(place, 40))?.[1];
  if (
    next !== undefined &&
    (mention.scale !== "number" ||
      /^\W{0,2}\d|^[€$£]|^(?:an?|eur|usd|gbp)$|honderd|duizend/.test(next) ||
      CARDINALS.has(next))
  )
    return true;
  // An instant's words start at its date, which may stand before the other end.
  return JOINED_BEFORE.test(textBefore(place, 16)) || (mention.scale === "time" && mention.end - mention.start > 12);
}

export function rangeEndAt(mention: Mention, texts: TextIndex): RangeEnd | undefined {
  if (!mention.scale || !mayBeJoined(mention)) return undefined;
  const ends = texts.read(RANGE_READERS[mention.scale]).get(String(mention.end));
  return ends?.find(({ passage }) => passage === mention.passage);
}
