import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { remembered } from "../text/lazy";
import { anyOf, wholeWords, WORD_END } from "../text/patterns";
import { matchesOf, spanOf, withoutOverlaps, type Reading } from "../text/reader";
import { decimalKey, shiftKey } from "./decimal";
import { cardinalWords } from "./number-names";

type Numbers = Vocabulary["numbers"];

const patternsOf = remembered((words: Vocabulary) => {
  const { cardinals, scales, dozen, joiners, halves, point, andAHalf } = words.numbers;
  const part = `(?:${dozen}|${anyOf([...cardinals.keys(), ...scales.keys()])})`;
  const scale = anyOf(scales.keys());
  return {
    parts: new RegExp(part, "g"),
    run: wholeWords(`${part}(?:(?:[ -]|${joiners})?${part}){0,24}`, "g"),
    decimals: new RegExp(`^ ${point}((?: ${cardinalWords(words, 0, 99)}){1,6})${WORD_END}`),
    andAHalf: new RegExp(`^${andAHalf}${WORD_END}`),
    halves: wholeWords(`(${anyOf(halves.keys())})(?:[ -](?:(${scale})|(${dozen})))?`, "g"),
    scaleAfter: new RegExp(`^ (${scale})${WORD_END}`),
  };
});

interface Sum {
  start: number;
  end: number;
  /** The finished thousands, millions and so on, and the part below the last of them. */
  total: number;
  rest: number;
  lastScale: number;
}

/** Adds one word to a number. False if no number goes on like that, as in "two three". */
function add(sum: Sum, word: string, { cardinals, scales }: Numbers): boolean {
  const value = cardinals.get(word);
  const scale = scales.get(word);
  if (value !== undefined) {
    const isTaken = value < 100 ? sum.rest % 100 !== 0 : sum.rest > 0;
    if (isTaken || (sum.end > sum.start && sum.total + sum.rest === 0)) return false;
    sum.rest += value;
  } else if (scale === undefined || scale === 2) {
    if (sum.rest >= 100) return false;
    sum.rest = (sum.rest || 1) * (scale === 2 ? 100 : 12);
  } else {
    if (scale >= sum.lastScale) return false;
    Object.assign(sum, { total: sum.total + (sum.rest || 1) * 10 ** scale, rest: 0, lastScale: scale });
  }
  return true;
}

/** In "one hundred and two hundred" the "and" parts two numbers, as the scale that follows shows. */
function startsAnother(open: Sum, nextScale = 0): boolean {
  return nextScale >= open.lastScale || (nextScale === 2 && open.rest >= 100);
}

function readRun(run: RegExpExecArray, words: Vocabulary): Sum[] {
  const sums: Sum[] = [];
  const parts = matchesOf(patternsOf(words).parts, run[0]);
  parts.forEach((part, index) => {
    const start = run.index + part.index;
    const open = sums.at(-1);
    const afterAnd = open !== undefined && /\S $/.test(run.input.slice(open.end, start));
    const nextScale = words.numbers.scales.get(parts[index + 1]?.[0] ?? "");
    if (!open || (afterAnd && startsAnother(open, nextScale)) || !add(open, part[0], words.numbers)) {
      const sum = { start, end: start, total: 0, rest: 0, lastScale: Infinity };
      add(sum, part[0], words.numbers);
      sums.push(sum);
    }
    const last = sums.at(-1);
    if (last) last.end = start + part[0].length;
  });
  return sums;
}

/** The length of the "and a half" that a text starts with; 0 if it has none. */
export function halfAfter(text: string, words: Vocabulary): number {
  return patternsOf(words).andAHalf.exec(text)?.[0].length ?? 0;
}

function finish(text: string, { start, end, total, rest, lastScale }: Sum, words: Vocabulary): Reading {
  const { cardinals, scales } = words.numbers;
  const patterns = patternsOf(words);
  const after = text.slice(end, end + 100);
  const decimals = patterns.decimals.exec(after);
  const length = decimals?.[0].length ?? halfAfter(after, words);
  if (length === 0) return { start, end, key: String(total + rest) };
  if (!decimals && rest === 0 && total > 0)
    return { start, end: end + length, key: String(total + 10 ** lastScale / 2) };
  const digits = decimals ? matchesOf(patterns.parts, decimals[1] ?? "").map(([word]) => cardinals.get(word)) : [5];
  const scale = patterns.scaleAfter.exec(after.slice(length));
  const key = shiftKey(decimalKey(String(total + rest), digits.join("")), scales.get(scale?.[1] ?? "") ?? 0);
  return { start, end: end + length + (scale?.[0].length ?? 0), key };
}

function readHalves(text: string, words: Vocabulary): Reading[] {
  const { halves, scales } = words.numbers;
  return matchesOf(patternsOf(words).halves, text).map((match) => {
    const [, half = "", scale = "", dozen] = match;
    const value = (halves.get(half) ?? 0) * (dozen === undefined ? 1 : 12);
    return { ...spanOf(match), key: shiftKey(String(value), scales.get(scale) ?? 0) };
  });
}

/** Numbers in words: "two hundred and fifty", "tweehonderdvijfenzeventig", "medio millón". */
export function readNumberWords(text: string, words: Vocabulary): Reading[] {
  const whole = matchesOf(patternsOf(words).run, text).flatMap((run) => {
    const sums = readRun(run, words);
    // "Two fifty" and "twenty twenty-four" are neither of their halves.
    const standsAlone = (sum: Sum, index: number): boolean =>
      (sums[index + 1]?.start ?? Infinity) - sum.end > 1 && sum.start - (sums[index - 1]?.end ?? -Infinity) > 1;
    return sums.filter(standsAlone).map((sum) => finish(text, sum, words));
  });
  return withoutOverlaps([...whole, ...readHalves(text, words)]);
}
