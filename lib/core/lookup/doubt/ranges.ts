import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { rememberInJudgement } from "@/lib/core/remember";
import { readDates } from "../calendar/read-dates";
import { readTimes } from "../calendar/read-times";
import { readNumbers } from "../numbers/read-numbers";
import { isSameUnit, type Unit } from "../numbers/units";
import type { Mention } from "../spellings/spelling";
import { wordsOf } from "../text/language-of";
import { remembered } from "../text/lazy";
import { textAfter, textBefore, type Passage, type Span } from "../text/passage";
import { endingIn, WORD_START } from "../text/patterns";
import { readEnds, type Reader, type Reading, type Setting } from "../text/reader";
import type { TextIndex } from "../text/text-index";
import { reachOf, type Side } from "./bounds";

/** One end of a range. */
interface RangeEnd {
  side: Side;
  other: Span;
  /** "Move it from 3 to 5" is no range: the first is the old value and the second the new. */
  isChange: boolean;
}

type End = Reading & { unit?: Unit; unitBefore?: number; unitAfter?: number };
type Scale = NonNullable<Mention["scale"]>;

const patternsOf = remembered(({ grammar, corrections, times }: Vocabulary) => {
  const the = `(?: ${grammar.the}| ${times.at})?`;
  const words = `(${corrections.onlyInto})|(${grammar.through})|(${grammar.and})|(${grammar.or})`;
  const joint = `(?:[-–]|${WORD_START}(?:${words}))${the} ?`;
  return {
    joint: new RegExp(`^ ?${joint}$`),
    joinedBefore: new RegExp(`${joint}$`),
    joinedAfter: new RegExp(`^\\.? ?${joint}`),
    from: endingIn(`${grammar.from}${the}`),
    between: endingIn(`${grammar.between}${the}`),
    change: new RegExp(`${WORD_START}${corrections.changes}[^.!?]*$`),
  };
});

function wordsOfEnd({ start, end, unitBefore = 0, unitAfter = 0 }: End): Span {
  return { start: start - unitBefore, end: end + unitAfter };
}

/** Hours and minutes may be the ends of one range, but not euros and people. */
function areComparable({ unit: a }: End, { unit: b }: End): boolean {
  return !a || !b || isSameUnit(a, b) || (a.dimension === "time" && b.dimension === "time");
}

/** "Send 50 to 3 people" and "pay €20 to 12345" are no ranges. */
function rises(first: End, second: End, isWord: boolean): boolean {
  const ratio = Number(second.key) / Number(first.key);
  return ratio > 1 && ratio <= 100 && (!first.unit || second.unit !== undefined || !isWord);
}

/** Whether two values are joined as a range or a choice, or as a change; null if they are not. */
function jointOf(
  text: string,
  [first, second]: [End, End],
  scale: Scale,
  words: Vocabulary,
): "range" | "change" | null {
  const patterns = patternsOf(words);
  const [from, to] = [wordsOfEnd(first), wordsOfEnd(second)];
  if (to.start - from.end > 24 || to.start < from.end || !areComparable(first, second)) return null;
  const [joint, into, through, and, or] = patterns.joint.exec(text.slice(from.end, to.start)) ?? [];
  if (joint === undefined) return null;
  const before = text.slice(Math.max(0, from.start - 80), from.start);
  if (and !== undefined) return patterns.between.test(before) ? "range" : null;
  const isWord = (into ?? through) !== undefined;
  if (!patterns.from.test(before)) return scale !== "number" || or || rises(first, second, isWord) ? "range" : null;
  return isWord && (into !== undefined || patterns.change.test(before)) ? "change" : "range";
}

const READERS: Record<Scale, Reader<End>> = {
  number: (text, setting) =>
    readNumbers(text, setting)
      .filter(({ role }) => !role)
      .map((end) => ({ ...end, unitBefore: end.start - end.reach.start, unitAfter: end.reach.end - end.end })),
  date: readDates,
  time: readTimes,
};

/** The ends of a text's ranges ("between 1pm and 6pm", "2 or 3"), each by where its own words stop. */
function readRanges(text: string, scale: Scale, setting: Setting): Map<number, RangeEnd> {
  const ends = readEnds(READERS[scale], text, setting);
  const ranges = new Map<number, RangeEnd>();
  ends.forEach((first, index) => {
    const second = ends[index + 1];
    const joint = second && jointOf(text, [first, second], scale, setting.words);
    if (!joint) return;
    ranges.set(first.end, { side: "lower", other: wordsOfEnd(second), isChange: joint === "change" });
    ranges.set(second.end, { side: "upper", other: wordsOfEnd(first), isChange: joint === "change" });
  });
  return ranges;
}

const rangesIn = rememberInJudgement((texts: TextIndex) =>
  remembered((passage: Passage) =>
    remembered((scale: Scale) => readRanges(passage.text, scale, texts.settingOf(passage))),
  ),
);

/** A quick look, which saves reading the whole text for ranges where a value is joined to nothing. */
function mayBeJoined(mention: Mention): boolean {
  const { joinedBefore, joinedAfter } = patternsOf(wordsOf(mention.passage));
  const place = reachOf(mention);
  if (joinedAfter.test(textAfter(place, 24)) || joinedBefore.test(textBefore(place, 24))) return true;
  // An instant's words start at its date, which may stand before the other end.
  return mention.scale === "time" && mention.end - mention.start > 12;
}

export function rangeEndAt(mention: Mention, texts: TextIndex): RangeEnd | undefined {
  if (!mention.scale || !mayBeJoined(mention)) return undefined;
  return rangesIn(texts)(mention.passage)(mention.scale).get(mention.end);
}
