import { kept } from "@/lib/core/kept";
import { rememberInJudgement } from "@/lib/core/remember";
import { flatten } from "./fold";
import { joinGroups, type Groups } from "./join-groups";
import { addTo, lazy, remembered } from "./lazy";
import type { Passage, Place } from "./passage";
import { LONGEST_READ, readEnds, type Reader, type Reading, type Setting } from "./reader";
import { UNSPACED } from "./token-edges";

/** What the words of a passage are read by. */
export interface Context {
  settingOf: (passage: Passage) => Setting;
  /** With no clock, a date without a year is read only in a year that stands in a source. */
  holdsYear: (year: string) => boolean;
  /** What a relative path in these texts starts from. */
  workingFolder?: string;
}

/** Texts of one kind, such as the user's. Each part is built when it is first needed, and once. */
export interface TextIndex extends Context {
  passages: readonly Passage[];
  /** Where a folded phrase stands, newest first. Its edges are not checked. */
  places: (phrase: string) => Place[];
  /** False where these folded letters surely do not appear, even inside a word. It rules most searches out cheaply. */
  mayHold: (letters: string) => boolean;
  /** The same for digits, however they are grouped. */
  mayHoldDigits: (digits: string) => boolean;
  /** All that a reader reads, by key and newest first. */
  read: <T extends Reading>(reader: Reader<T>) => ReadonlyMap<string, (T & Place)[]>;
}

// These bound the work on any input. What lies beyond them is not found, so the call is held.
export const MOST_PLACES = 64;
const MOST_TRIES = 4_000;
const MOST_COMPARED = 200_000;
const MOST_READINGS = 20_000;
const MOST_READ = 500_000;
/** Up to this length, to scan a text for a phrase costs less than to ask its index. */
const LONGEST_SCAN = 12_000;

const WORD = new RegExp(`[a-z]{1,64}|\\d{1,64}|[${UNSPACED}]|[^\\0-@[-\`{-\\x7f${UNSPACED}]`, "gu");

/** A long text is indexed in stretches of about this length, so that what is added leaves the earlier ones as they were. */
const STRETCH = 12_000;

const wordsIn = kept(
  (stretch: string, offset: number) => {
    const words = new Map<string, number[]>();
    WORD.lastIndex = 0;
    for (let match = WORD.exec(stretch); match; match = WORD.exec(stretch))
      addTo(words, match[0], offset + match.index);
    return words;
  },
  (stretch, offset) => [stretch, String(offset)],
);

function indexWords(text: string): Groups<number> {
  const parts: Map<string, number[]>[] = [];
  for (let start = 0; start < text.length;) {
    const end = text.indexOf("\n", start + STRETCH) + 1 || text.length;
    // A copy, since a slice that is kept would keep the whole text alive.
    parts.push(wordsIn(structuredClone(text.slice(start, end)), start));
    start = end;
  }
  return joinGroups(parts);
}

function rarestWord(phrase: string, words: Groups<number>): { offset: number; at: number[] } | null {
  let rarest: { offset: number; at: number[] } | null = null;
  for (const match of phrase.matchAll(WORD)) {
    const at = words.get(match[0]) ?? [];
    if (!rarest || at.length < rarest.at.length) rarest = { offset: match.index, at };
    if (at.length <= 1) break;
  }
  return rarest;
}

function lastAtOrBefore(sorted: readonly number[], offset: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((sorted[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A phrase of nothing but punctuation has no word to be found by; only the newest text is tried for it. */
function offsetsOfSigns(text: string, phrase: string): number[] {
  const from = Math.max(0, text.length - MOST_TRIES);
  const first = phrase.charAt(0);
  const offsets: number[] = [];
  for (let at = text.indexOf(first, from); at >= 0; at = text.indexOf(first, at + 1)) offsets.push(at);
  return offsets;
}

/** Whether an offset is inside a run of letters or of digits. The n of a written line break is no letter. */
function splitsWord(text: string, at: number): boolean {
  return at > 0 && /^(?:[a-z]{2}|\d\d)/.test(text.slice(at - 1, at + 1)) && !text.endsWith("\\n", at);
}

function offsetsByScan(text: string, phrase: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
    if (!splitsWord(text, at) && !splitsWord(text, at + phrase.length)) offsets.push(at);
  }
  return offsets;
}

const readersOf = rememberInJudgement((): Map<Reader<Reading>, Reading[]> => new Map());

/** A passage is in several indexes, such as all that the user said and all since a proposal, and is read once. */
function readingsIn(passage: Passage, reader: Reader<Reading>, { settingOf }: Context): Reading[] {
  const known = readersOf(passage);
  const readings = known.get(reader) ?? readEnds(reader, passage.text, settingOf(passage));
  known.set(reader, readings);
  return readings;
}

export function indexTexts(passages: readonly Passage[], context: Context): TextIndex {
  const whole = lazy(() => {
    let length = 0;
    const starts = passages.map((passage) => (length += passage.text.length + 1) - passage.text.length - 1);
    return { starts, text: passages.map((passage) => flatten(passage.text)).join("\n") };
  });
  const words = lazy(() => indexWords(whole().text));

  const mayHold = (letters: string): boolean => whole().text.length > LONGEST_SCAN || whole().text.includes(letters);

  const ungrouped = lazy(() => whole().text.replace(/(?<=\d)[ .,'-]+(?=\d)/g, ""));
  const mayHoldDigits = (digits: string): boolean => whole().text.length > LONGEST_SCAN || ungrouped().includes(digits);

  const places = remembered((phrase: string): Place[] => {
    const { text, starts } = whole();
    if (phrase === "" || phrase.length > text.length) return [];
    const { offset, at } =
      text.length <= LONGEST_SCAN
        ? { offset: 0, at: offsetsByScan(text, phrase) }
        : (rarestWord(phrase, words()) ?? { offset: 0, at: offsetsOfSigns(text, phrase) });
    const tries = Math.min(at.length, MOST_TRIES, Math.max(8, MOST_COMPARED / phrase.length));
    const found: Place[] = [];
    for (let tried = 1; tried <= tries && found.length < MOST_PLACES; tried++) {
      const begin = (at[at.length - tried] ?? 0) - offset;
      if (begin < 0 || !text.startsWith(phrase, begin)) continue;
      const which = lastAtOrBefore(starts, begin);
      const [passage, start] = [passages[which], begin - (starts[which] ?? 0)];
      if (passage) found.push({ passage, start, end: start + phrase.length });
    }
    return found;
  });

  const read = remembered((reader: Reader<Reading>) => {
    const byKey = new Map<string, (Reading & Place)[]>();
    let [count, length] = [0, 0];
    for (const passage of passages.toReversed()) {
      const readings = readingsIn(passage, reader, context);
      for (const reading of readings.toReversed()) {
        if ((byKey.get(reading.key)?.length ?? 0) < MOST_PLACES) addTo(byKey, reading.key, { passage, ...reading });
      }
      count += readings.length;
      length += Math.min(passage.text.length, LONGEST_READ);
      if (count > MOST_READINGS || length > MOST_READ) break;
    }
    return byKey;
  });

  const { settingOf, holdsYear, workingFolder } = context;
  return {
    settingOf,
    holdsYear,
    workingFolder,
    passages,
    places,
    mayHold,
    mayHoldDigits,
    read: read as TextIndex["read"],
  };
}
