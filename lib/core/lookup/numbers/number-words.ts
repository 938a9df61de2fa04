import { anyOf, wholeWords, WORD_END, WORD_START } from "../text/patterns";
import { matchesOf, spanOf, withoutOverlaps, type Reading } from "../text/reader";
import { decimalKey, shiftKey } from "./decimal";
import { CARDINALS, cardinalWords, SCALES } from "./number-names";

const PART = anyOf([...CARDINALS.keys(), ...SCALES.keys(), "dozen", "dozijn"]);
const PARTS = new RegExp(PART, "g");
const RUN = new RegExp(`${WORD_START}${PART}(?:(?:[ -]| and | en |en)?${PART}){0,24}${WORD_END}`, "g");
const DECIMALS = new RegExp(`^ (?:point|komma)((?: ${cardinalWords(0, 99)}){1,6})${WORD_END}`);
const AND_A_HALF = /^(?: and a half| en een half| ?[eë]neenhalf)\b/;
const HALVES = wholeWords(
  `(anderhalf|anderhalve|half an?|(?:een )?hal(?:f|ve))(?: (${anyOf(SCALES.keys())}|dozen))?`,
  "g",
);
const DUTCH_HALVES = wholeWords(`(${cardinalWords(1, 20)})[eë]n(?:een)?hal(?:f|ve)`, "g");
const SCALE_AFTER = new RegExp(`^ (${anyOf(SCALES.keys())})${WORD_END}`);

interface Sum {
  start: number;
  end: number;
  /** The finished thousands, millions and so on, and the part below the last of them. */
  total: number;
  rest: number;
  lastScale: number;
}

/** Adds one word to a number. False if no number goes on like that, as in "two three". */
function add(sum: Sum, word: string): boolean {
  const value = CARDINALS.get(word);
  const scale = SCALES.get(word);
  if (value !== undefined) {
    if (sum.rest % 100 !== 0 || (sum.end > sum.start && sum.total + sum.rest === 0)) return false;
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
function startsAnother(open: Sum, nextWord = ""): boolean {
  const scale = SCALES.get(nextWord) ?? 0;
  return scale >= open.lastScale || (scale === 2 && open.rest >= 100);
}

function readRun(run: RegExpExecArray): Sum[] {
  const sums: Sum[] = [];
  const parts = matchesOf(PARTS, run[0]);
  parts.forEach((part, index) => {
    const start = run.index + part.index;
    const open = sums.at(-1);
    const afterAnd = open !== undefined && /and|en /.test(run.input.slice(open.end, start));
    if (!open || (afterAnd && startsAnother(open, parts[index + 1]?.[0])) || !add(open, part[0])) {
      const sum = { start, end: start, total: 0, rest: 0, lastScale: Infinity };
      add(sum, part[0]);
      sums.push(sum);
    }
    const last = sums.at(-1);
    if (last) last.end = start + part[0].length;
  });
  return sums;
}

function finish(text: string, { start, end, total, rest }: Sum): Reading {
  const after = text.slice(end, end + 100);
  const decimals = DECIMALS.exec(after);
  const fraction = decimals ?? AND_A_HALF.exec(after);
  if (!fraction) return { start, end, key: String(total + rest) };
  const digits = decimals ? matchesOf(PARTS, decimals[1] ?? "").map(([word]) => CARDINALS.get(word)) : [5];
  const scale = SCALE_AFTER.exec(after.slice(fraction[0].length));
  const key = shiftKey(decimalKey(String(total + rest), digits.join("")), SCALES.get(scale?.[1] ?? "") ?? 0);
  return { start, end: end + fraction[0].length + (scale?.[0].length ?? 0), key };
}

function readHalves(text: string): Reading[] {
  if (!text.includes("hal")) return [];
  const halves = matchesOf(HALVES, text).flatMap((match): Reading[] => {
    const [, half = "", scale] = match;
    const key = half.startsWith("ander") ? "1.5" : "0.5";
    if (scale === "dozen") return [{ ...spanOf(match), key: "6" }];
    if (scale === undefined && half === "half") return [];
    return [{ ...spanOf(match), key: shiftKey(key, SCALES.get(scale ?? "") ?? 0) }];
  });
  const dutch = matchesOf(DUTCH_HALVES, text).map((match) => ({
    ...spanOf(match),
    key: `${CARDINALS.get(match[1] ?? "")}.5`,
  }));
  return [...halves, ...dutch];
}

/** Numbers in English or Dutch words: "two hundred and fifty", "tweehonderdvijfenzeventig", "half a million". */
export function readNumberWords(text: string): Reading[] {
  const whole = matchesOf(RUN, text).flatMap((run) => {
    const sums = readRun(run);
    // "Two fifty" and "twenty twenty-four" are neither of their halves.
    const standsAlone = (sum: Sum, index: number): boolean =>
      (sums[index + 1]?.start ?? Infinity) - sum.end > 1 && sum.start - (sums[index - 1]?.end ?? -Infinity) > 1;
    return sums.filter(standsAlone).map((sum) => finish(text, sum));
  });
  return withoutOverlaps([...whole, ...readHalves(text)]);
}
