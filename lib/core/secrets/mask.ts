import { isJsonObject, type Json } from "@/lib/contract/json";
import { MASK_CHARACTER, MASKED } from "@/lib/contract/secret";
import type { Secret } from "./find-secrets";

/** A secret with fewer letters and digits counts only as a word of its own. */
const WORD = 8;
/** So many letters and digits in a row give a longer secret away, as when a text was cut or only partly quoted. */
const RUN = 12;
/** So many of its first ones do, right before a cut. */
const START = 3;

const SIGN = /[\p{L}\p{N}]/u;
const AS_WRITTEN = /[\p{L}\p{N}]/gu;
/** JSON inside a text spells a secret with escapes. In a path, the same backslash is none. */
const AS_ESCAPED = /\\u[\da-fA-F]{4}|\\[nrt]|[\p{L}\p{N}]/gu;

export interface Mask {
  /** As long as the text was, so that a place in it still marks the same words. */
  text: (text: string) => string;
  /** Every text and number in it keeps its length. */
  inPlace: (value: Json) => Json;
  /** One that is a secret and nothing else does not tell its length. */
  value: (value: Json) => Json;
}

/** A text's letters and digits in lower case, and for each where it starts and ends in that text. */
interface Signs {
  signs: string;
  starts: number[];
  ends: number[];
}

function signsOf(text: string, reading = AS_WRITTEN): Signs {
  const found: Signs = { signs: "", starts: [], ends: [] };
  for (const { 0: written, index } of text.matchAll(reading)) {
    const isEscape = written.startsWith("\\");
    const character = isEscape ? String.fromCharCode(Number.parseInt(written.slice(2), 16)) : written;
    if (isEscape && !SIGN.test(character)) continue;
    const folded = character < "\x80" ? character : character.normalize("NFKD").replace(/\p{M}/gu, "");
    for (const unit of folded.toLowerCase().split("")) {
      found.signs += unit;
      found.starts.push(index);
      found.ends.push(index + written.length);
    }
  }
  return found;
}

function* placesOf(needle: string, text: string): Generator<number> {
  for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) yield at;
}

/** Whether a word runs on from the sign before `at`. In "pin4471" a number of some length starts a new one. */
function runsOn({ signs, starts, ends }: Signs, at: number, length: number): boolean {
  if (at === 0 || at === signs.length || ends[at - 1] !== starts[at]) return false;
  const pair = signs.slice(at - 1, at + 1);
  // Some scripts have no spaces between words.
  if (/[^\d\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u.test(pair)) return false;
  return length <= START || !/\d\D|\D\d/.test(pair);
}

type Span = [start: number, end: number];

/** Finds a secret in any case, and whatever stands between its letters and digits. */
function finderOf(secrets: readonly string[]): (text: string, reading: RegExp) => Span[] {
  const needles = [...new Set(secrets.map((secret) => signsOf(secret).signs))].filter((signs) => signs !== "");
  const runs = new Set<string>();
  for (const needle of needles) for (let at = 0; at + RUN <= needle.length; at++) runs.add(needle.slice(at, at + RUN));
  // Punctuation at a secret's edge is part of it too.
  const literals = secrets.filter((secret) => !SIGN.test(secret.slice(0, 1)) || !SIGN.test(secret.slice(-1)));

  return (text, reading) => {
    const read = signsOf(text, reading);
    const { signs, starts, ends } = read;
    const spans: Span[] = [];
    const add = (from: number, length: number): number => spans.push([starts[from] ?? 0, ends[from + length - 1] ?? 0]);
    for (const needle of needles.filter(({ length }) => length < RUN)) {
      const { length } = needle;
      for (const at of placesOf(needle, signs)) {
        if (length >= WORD || !(runsOn(read, at, length) || runsOn(read, at + length, length))) add(at, length);
      }
    }
    for (let at = 0; runs.size > 0 && at + RUN <= signs.length; at++) {
      if (runs.has(signs.slice(at, at + RUN))) add(at, RUN);
    }
    const afterCut = text.endsWith("…") ? signs.length : 0;
    for (let length = START; length < RUN && length <= afterCut; length++) {
      if (needles.some((needle) => needle.startsWith(signs.slice(-length)))) add(afterCut - length, length);
    }
    for (const literal of literals) for (const at of placesOf(literal, text)) spans.push([at, at + literal.length]);
    return spans;
  };
}

function cover(text: string, spans: Span[]): string {
  let masked = "";
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    masked += text.slice(masked.length, start);
    masked += MASK_CHARACTER.repeat(Math.max(0, end - masked.length));
  }
  return masked + text.slice(masked.length);
}

function mapTexts(value: Json, change: (text: string) => string, changeKey = change): Json {
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, changeKey));
  if (isJsonObject(value)) {
    const entries = Object.entries(value);
    return Object.fromEntries(entries.map(([key, field]) => [changeKey(key), mapTexts(field, change, changeKey)]));
  }
  if (value === null || typeof value === "boolean") return value;
  const changed = change(String(value));
  return changed === String(value) ? value : changed;
}

/** Null if there is nothing to hide. */
export function maskOf(secrets: readonly Secret[]): Mask | null {
  const texts = secrets.map((secret) => String(secret).trim()).filter((text) => text !== "");
  if (texts.length === 0) return null;
  const encodings = (text: string): string[] => [
    JSON.stringify(text).slice(1, -1),
    encodeURIComponent(text.toWellFormed()),
  ];
  const find = finderOf([...new Set(texts.flatMap((text) => [text, ...encodings(text)]))]);
  const text = (plain: string): string =>
    cover(plain, [...find(plain, AS_WRITTEN), ...(plain.includes("\\") ? find(plain, AS_ESCAPED) : [])]);
  const whole = (plain: string): string => {
    const masked = text(plain);
    return masked !== plain && !SIGN.test(masked) ? MASKED : masked;
  };
  return { text, inPlace: (value) => mapTexts(value, text), value: (value) => mapTexts(value, whole, text) };
}
