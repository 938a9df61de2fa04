import { addTo, lazy, remembered } from "./lazy";
import type { Passage, Place, Span } from "./passage";
import { UNSPACED } from "./token-edges";

/** How the words of one message are to be read. */
export interface Setting {
  locale: string | null;
  timeZone: string | null;
  /** When the message came in, in milliseconds. Null where there is no clock. */
  now: number | null;
}

/** A stretch of text that was read as a value. Equal values have equal keys. */
export interface Reading extends Span {
  key: string;
}

export type Reader<T extends Reading> = (passage: Passage, setting: Setting) => Iterable<T>;

/** Texts of one kind, such as the user's. Each part is built when it is first needed, and once. */
export interface TextIndex {
  passages: readonly Passage[];
  settingOf: (passage: Passage) => Setting;
  /** Where a folded phrase stands, newest first. Its edges are not checked. */
  places: (phrase: string) => Place[];
  /** All that a reader reads, by key and newest first. */
  read: <T extends Reading>(reader: Reader<T>) => ReadonlyMap<string, (T & Place)[]>;
  /** Each word's offsets, counted through all the passages. */
  words: () => ReadonlyMap<string, readonly number[]>;
}

// These bound the work on any input. What lies beyond them is not found, so the call is held.
export const MOST_PLACES = 64;
const MOST_TRIES = 4_000;
const MOST_COMPARED = 200_000;
const MOST_READINGS = 50_000;

const WORD = new RegExp(`[a-z]{1,64}|\\d{1,64}|[${UNSPACED}]|[^\\0-@[-\`{-\\x7f${UNSPACED}]`, "gu");

function indexWords(text: string): Map<string, number[]> {
  const words = new Map<string, number[]>();
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) addTo(words, match[0], match.index);
  return words;
}

function rarestWord(phrase: string, words: Map<string, number[]>): { offset: number; at: number[] } | null {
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

export function indexTexts(passages: readonly Passage[], settingOf: TextIndex["settingOf"]): TextIndex {
  const whole = lazy(() => {
    let length = 0;
    const starts = passages.map((passage) => (length += passage.text.length + 1) - passage.text.length - 1);
    return { starts, text: passages.map((passage) => passage.text.replaceAll("\n", " ")).join("\n") };
  });
  const words = lazy(() => indexWords(whole().text));

  const places = remembered((phrase: string): Place[] => {
    const { text, starts } = whole();
    if (phrase === "" || phrase.length > text.length) return [];
    const { offset, at } = rarestWord(phrase, words()) ?? { offset: 0, at: offsetsOfSigns(text, phrase) };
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
    let count = 0;
    for (const passage of passages.toReversed()) {
      const readings: Reading[] = [];
      for (const reading of reader(passage, settingOf(passage))) {
        if (++count > MOST_READINGS) break;
        readings.push(reading);
      }
      for (const reading of readings.reverse()) {
        if ((byKey.get(reading.key)?.length ?? 0) < MOST_PLACES) addTo(byKey, reading.key, { ...reading, passage });
      }
      if (count > MOST_READINGS) break;
    }
    return byKey;
  });

  return { passages, settingOf, places, words, read: read as TextIndex["read"] };
}
