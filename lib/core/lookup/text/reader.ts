import { DEFAULT_LANGUAGE } from "@/lib/core/languages/languages";
import { EVERY_LANGUAGE, vocabularyOf, type Vocabulary } from "@/lib/core/languages/vocabulary";
import type { Span } from "./passage";

/** How the words of one message are to be read. */
export interface Setting {
  locale: string | null;
  timeZone: string | null;
  /** When the message came in, in milliseconds. Null where there is no clock. */
  now: number | null;
  words: Vocabulary;
}

/** For a draft, which is read by no clock or locale. */
export const NO_SETTING: Setting = { locale: null, timeZone: null, now: null, words: EVERY_LANGUAGE };

/** The same for a draft with no word of another language. Patterns for all five take megabytes of compiled code. */
export const IN_ENGLISH: Setting = { ...NO_SETTING, words: vocabularyOf(DEFAULT_LANGUAGE) };

/** A stretch of text that was read as a value. Equal values have equal keys. */
export interface Reading extends Span {
  key: string;
  /** Another value that the same words could mean. */
  otherwise?: string;
}

/** Reads all the values of one kind in a folded text, in the order in which they stand. */
export type Reader<T extends Reading> = (text: string, setting: Setting) => T[];

export const LONGEST_READ = 40_000;
const CUT_MARGIN = 200;

/** Whether a stretch lies where `readEnds` does not read. */
export function isInUnreadMiddle(text: string, { start, end }: Span): boolean {
  const read = LONGEST_READ / 2 - CUT_MARGIN;
  return text.length > LONGEST_READ && end >= read && start <= text.length - read;
}

/** Of a very long text only the two ends are read: that is where a request stands beside pasted material. */
export function readEnds<T extends Reading>(reader: Reader<T>, text: string, setting: Setting): T[] {
  if (text.length <= LONGEST_READ) return reader(text, setting);
  const half = LONGEST_READ / 2;
  const offset = text.length - half;
  const head = reader(text.slice(0, half), setting).filter(({ end }) => end < half - CUT_MARGIN);
  const tail = reader(text.slice(offset), setting).filter(({ start }) => start > CUT_MARGIN);
  return [
    ...head,
    ...tail.map((reading) => ({ ...reading, start: reading.start + offset, end: reading.end + offset })),
  ];
}

/** One way of writing a value. It gives no reading where the match turns out to mean nothing. */
export interface Form<T, Given> {
  pattern: RegExp;
  read: (match: RegExpExecArray, given: Given) => T[];
}

/** `matchAll` without its copy of the pattern, which costs more than a short text's search. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** Tries each form in turn. Words that an earlier form has read are not read again. */
export function readForms<T extends object, Given>(
  text: string,
  forms: readonly Form<T & Partial<Span>, Given>[],
  given: Given,
): (T & Span)[] {
  const readings: (T & Span)[] = [];
  let taken: Uint8Array | undefined;
  for (const { pattern, read } of forms) {
    for (const match of matchesOf(pattern, text)) {
      const span = spanOf(match);
      if (taken?.subarray(span.start, span.end).includes(1)) continue;
      const found = read(match, given);
      if (found.length > 0) (taken ??= new Uint8Array(text.length)).fill(1, span.start, span.end);
      for (const reading of found) readings.push({ start: span.start, end: span.end, ...reading });
    }
  }
  return readings.sort((a, b) => a.start - b.start);
}

/** In the order of the text, less each reading that starts inside a longer one. Readings of the same words all stay. */
export function withoutOverlaps<T extends Span>(readings: T[]): T[] {
  const kept: T[] = [];
  for (const reading of readings.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (!last || reading.start >= last.end || (reading.start === last.start && reading.end === last.end)) {
      kept.push(reading);
    }
  }
  return kept;
}

/** The same reader with all its readings under the key "", so that the newest of any value can be listed. */
export function listing<T extends Reading>(reader: Reader<T>): Reader<T & { value: string }> {
  return (text, setting) => reader(text, setting).map((reading) => ({ ...reading, key: "", value: reading.key }));
}
