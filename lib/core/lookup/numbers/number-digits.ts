import { conventionsOf } from "../text/locale";
import { anyOf, WORD_END } from "../text/patterns";
import { matchesOf, spanOf, type Reading, type Setting } from "../text/reader";
import { endsToken, startsToken } from "../text/token-edges";
import { shiftKey } from "./decimal";
import { SCALES } from "./number-names";
import { readSeparators } from "./separators";
import { currencyBefore, unitAfter } from "./units";

const RUN =
  /(?<![\d.,])[1-9]\d{0,2}(?: \d{3}(?!\d)){1,5}(?:[.,]\d{1,6})?|(?:(?<![\w.)])\.)?\d{1,40}(?:[.,'\u202f]\d{1,40}){0,200}/g;
const SHORT_SCALES = new Map(
  Object.entries({ k: 3, grand: 3, mille: 3, m: 6, mln: 6, mil: 6, b: 9, bn: 9, mld: 9, 千: 3, 万: 4, 亿: 8, 億: 8 }),
);
const SCALE = new RegExp(`^(?: ?(${anyOf(SCALES.keys())}|grand|mille|mln|mil|bn|mld)|([kmb千万亿億]))${WORD_END}`);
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
function powerAfter(after: string, hasCurrency: boolean): { places: number; length: number } {
  const exponent = EXPONENT.exec(after);
  if (exponent) return { places: Number(exponent[1]), length: exponent[0].length };
  const [words = "", word = "", letter = ""] = SCALE.exec(after) ?? [];
  // Without a currency, "5m" is metres and "5b" a flat.
  const isMoney = hasCurrency || unitAfter(after.slice(1))?.unit.dimension === "money";
  if (/[mb]/.test(letter) && !isMoney) return { places: 0, length: 0 };
  return { places: SCALES.get(word) ?? SHORT_SCALES.get(word + letter) ?? 0, length: words.length };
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
  const { places, length: suffix } = powerAfter(after, currency !== null);
  const unit = unitAfter(after.slice(suffix));

  const signAt = before.endsWith("-") ? start - 1 : start - (currency?.length ?? 0) - 1;
  const negative = text[signAt] === "-" && !/[\w)%-]$/.test(text.slice(Math.max(0, signAt - 1), signAt));
  const inRange = (before.includes("-") || after.startsWith("-")) && isInRange(text, start, end);
  const opens = negative || currency || inRange || startsToken(text, start) || /(?:^|\s)[x+]$/.test(before);
  const closes = unit || inRange || endsToken(text, end + suffix) || COUNTED.test(after);
  if (!opens || !closes || isPartOfMore(before, after)) return [];

  const byLocale = setting.locale === null ? null : conventionsOf(setting.locale).decimal;
  const readings = readSeparators(match[0], {
    // Dollars, pounds and an English "million" bring their own convention.
    decimal: byLocale ?? (/[$£] ?$/.test(before) || /^ \w+illion/.test(after) ? "." : null),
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
