import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { remembered } from "../text/lazy";
import { digitsIn } from "../text/locale";
import { anyOf, WORD_END } from "../text/patterns";
import { matchesOf, spanOf, type Reading, type Setting } from "../text/reader";
import { endsToken, startsToken } from "../text/token-edges";
import { shiftKey } from "./decimal";
import { halfAfter } from "./number-words";
import { readSeparators } from "./separators";
import { currencyBefore, unitAfter } from "./units";

const RUN =
  /(?<![\d.,])[1-9]\d{0,2}(?: \d{3}(?!\d)){1,5}(?:[.,]\d{1,6})?|(?:(?<![\w.)])\.)?\d{1,40}(?:[.,'\u202f]\d{1,40}){0,200}/g;
const SCALE_SIGNS = new Map(Object.entries({ k: 3, m: 6, b: 9, 千: 3, 万: 4, 亿: 8, 億: 8 }));
const scaleAfter = remembered(
  ({ numbers }: Vocabulary) =>
    new RegExp(`^(?: ?(${anyOf(numbers.digitScales.keys())})|(${anyOf(SCALE_SIGNS.keys())}))${WORD_END}`),
);
const EXPONENT = /^e([-+]?\d{1,2})\b/;

/** Two numbers with a dash between them are a range; more, or a falling pair, are an id. */
const RANGE = /^([1-9]\d{0,5}|0)(?:[.,]\d+)?-[€$£]?([1-9]\d{0,6})(?:[.,]\d+)?(?:k|[a-z]{1,2})?[.,;:!?)]*$/;

function isInRange(text: string, start: number, end: number): boolean {
  const before = /[^\s(€$£]*[€$£]?$/.exec(text.slice(Math.max(0, start - 20), start))?.[0] ?? "";
  const after = /^\S*/.exec(text.slice(end, end + 20))?.[0] ?? "";
  const [, low, high] = RANGE.exec((before + text.slice(start, end) + after).replace(/^[€$£]/, "")) ?? [];
  return Number(low) < Number(high);
}

/** The power of ten that follows the digits, as in "1.5k" or "2e-3", and how long it is. */
function powerAfter(after: string, hasCurrency: boolean, words: Vocabulary): { places: number; length: number } {
  const exponent = EXPONENT.exec(after);
  if (exponent) return { places: Number(exponent[1]), length: exponent[0].length };
  const [all = "", word = "", letter = ""] = scaleAfter(words).exec(after) ?? [];
  // Without a currency, "5m" is metres and "5b" a flat.
  const isMoney = hasCurrency || unitAfter(after.slice(1), words)?.unit.dimension === "money";
  if (/[mb]/.test(letter) && !isMoney) return { places: 0, length: 0 };
  return { places: words.numbers.digitScales.get(word) ?? SCALE_SIGNS.get(letter) ?? 0, length: all.length };
}

/** "3x", "3-piece" and "3/day" count something, where "3-b" and "3/b.txt" are ids. */
const COUNTED = /^(?:x\b|-[a-z]{3,}\b(?![-.]\w)|\/[a-z]{2,}\b(?![/.]\w))/;

/** The digits of "10²", "1 1/2" and "5万3千" are only part of a number. */
function isPartOfMore(before: string, after: string): boolean {
  return /[千万亿億]$/.test(before) || /^(?:[千万亿億]\d|[²³¹¼½¾]| \d\/\d\b)/.test(after);
}

function readRun(match: RegExpExecArray, setting: Setting): Reading[] {
  const { start, end } = spanOf(match);
  const text = match.input;
  const [before, after] = [text.slice(Math.max(0, start - 8), start), text.slice(end, end + 40)];
  const currency = currencyBefore(before);
  const { places, length: suffix } = powerAfter(after, currency !== null, setting.words);
  const unit = unitAfter(after.slice(suffix), setting.words);

  const signAt = before.endsWith("-") ? start - 1 : start - (currency?.length ?? 0) - 1;
  const negative = text[signAt] === "-" && !/[\w)%-]$/.test(text.slice(Math.max(0, signAt - 1), signAt));
  const inRange = (before.includes("-") || after.startsWith("-")) && isInRange(text, start, end);
  const opens = negative || currency || inRange || startsToken(text, start) || /(?:^|\s)[x+]$/.test(before);
  const closes = unit || inRange || endsToken(text, end + suffix) || COUNTED.test(after);
  if (!opens || !closes || isPartOfMore(before, after)) return [];
  // Nor is "2 million" all of "2 million and a half".
  if (suffix > 0 && halfAfter(after.slice(suffix), setting.words) > 0) return [];

  const readings = readSeparators(match[0], {
    // Dollars, pounds and a word such as "million" bring their own convention.
    decimal:
      digitsIn(setting).decimal ?? (/[$£] ?$/.test(before) || (places >= 6 && /^ \w{7}/.test(after)) ? "." : null),
    measured: currency !== null || suffix > 0 || (unit !== null && unit.unit.dimension !== "count"),
    bracketed: /[[({]-?$/.test(before) || /^[\])}]/.test(after),
  });
  return readings.map((reading) => {
    const [isFirst, isLast] = [reading.start === 0, reading.end === match[0].length];
    const key = isLast && suffix > 0 ? shiftKey(reading.key, places) : reading.key;
    return {
      ...reading,
      key: isFirst && negative && key !== "0" ? `-${key}` : key,
      start: isFirst && negative ? signAt : start + reading.start,
      end: start + reading.end + (isLast ? suffix : 0),
    };
  });
}

/** Numbers in digits: "1,250.50", "12 500", "-50", "1.5k". Digits inside an id or a path are none. */
export function readNumberDigits(text: string, setting: Setting): Reading[] {
  return matchesOf(RUN, text).flatMap((match) => readRun(match, setting));
}
