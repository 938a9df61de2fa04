import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { readDates } from "../calendar/read-dates";
import { readTimes } from "../calendar/read-times";
import { readGroups } from "../spellings/groups";
import { lazy, remembered } from "../text/lazy";
import type { Span } from "../text/passage";
import { anyOf, endingIn, startingWith, wholeWords, WORD_END } from "../text/patterns";
import { matchesOf, spanOf, withoutOverlaps, type Reading, type Setting } from "../text/reader";
import { decimalKey } from "./decimal";
import { readNumberDigits } from "./number-digits";
import { smallNumber } from "./number-names";
import { readNumberWords } from "./number-words";
import { currencyBefore, unitAfter, type Unit } from "./units";

export interface NumberReading extends Reading {
  unit?: Unit;
  /** Where the number and its unit stand together. */
  reach: Span;
  /** Set where it is no quantity. */
  role?: "ordinal" | "date" | "time" | "code";
}

const patternsOf = remembered(({ numbers, grammar }: Vocabulary) => ({
  ordinal: wholeWords(`\\d{1,4}${numbers.ordinalEndings}|${anyOf(numbers.ordinals.keys())}`, "g"),
  minus: endingIn(`${numbers.minus} `),
  belowZero: endingIn(`${numbers.belowZero} `),
  label: endingIn(`${numbers.labels}:? `),
  street: startingWith(numbers.streets),
  inYear: endingIn(`${numbers.inYear} `),
  article: new RegExp(`^${numbers.articles}$`),
  noNumber: new RegExp(`${numbers.noNumber}${WORD_END}`, "y"),
  noNumberAlone: new RegExp(`${numbers.noNumberAlone}${WORD_END}`, "y"),
  and: wholeWords(grammar.and),
  beforeCents: new RegExp(`^ (?:${numbers.beforeCents} )?$`),
  afterCents: new RegExp(`^(?:[.,!?]|$| ${numbers.afterCents}${WORD_END})`),
}));

/** "One" is often a pronoun, "een" an article and "ten" a Dutch preposition. */
function isNumberWord(text: string, { start, end, unit }: NumberReading, words: Vocabulary): boolean {
  const { article, noNumber, noNumberAlone } = patternsOf(words);
  const isAll = (pattern: RegExp): boolean => {
    pattern.lastIndex = start;
    return pattern.test(text) && pattern.lastIndex === end;
  };
  const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 2)];
  if (/^(?:[@_/]|\.[a-z])/.test(after) || /[@_/]$|\w\.$/.test(before)) return false;
  if (article.test(text.slice(start, end))) return unit !== undefined && unit.dimension !== "count";
  return !isAll(noNumber) && (unit !== undefined || !isAll(noNumberAlone));
}

/** A number that labels a thing, a house, a year or an item of a list. */
function namesSomething(text: string, { start, end, key }: Reading, words: Vocabulary): boolean {
  const { label, street, inYear } = patternsOf(words);
  const [before, after] = [text.slice(Math.max(0, start - 32), start), text.slice(end, end + 40)];
  if (label.test(before) || (after.startsWith(" ") && street.test(after))) return true;
  if (/^(?:19|20)\d\d$/.test(key) && inYear.test(before)) return true;
  return (
    /(?:^|\n)$/.test(before) &&
    /^[.)] [a-z]/.test(after) &&
    /\n\d\d?[.)] /.test(text.slice(Math.max(0, start - 1), end + 200))
  );
}

function withUnit(text: string, reading: Reading, words: Vocabulary): NumberReading {
  const { start, end } = reading;
  const before = text.slice(Math.max(0, start - 10), start);
  const sign = currencyBefore(before) ?? currencyBefore(/^-\D{1,3}(?=\d)/.exec(text.slice(start, end))?.[0] ?? "");
  const after = unitAfter(text.slice(end, end + 40), words);
  const minus =
    patternsOf(words)[after?.unit.dimension === "degrees" ? "belowZero" : "minus"].exec(before)?.[0].length ?? 0;
  const isLabel = before.endsWith("#") || (!after && !sign && namesSomething(text, reading, words));
  const isNegative = minus > 0 && !reading.key.startsWith("-");
  return {
    key: isNegative ? `-${reading.key}` : reading.key,
    start: isNegative ? start - minus : start,
    end,
    otherwise: reading.otherwise,
    unit: sign && after?.unit.dimension !== "money" ? sign.unit : after?.unit,
    reach: { start: start - (sign?.length ?? 0), end: end + (after?.length ?? 0) },
    role: isLabel ? "code" : undefined,
  };
}

/** "12 euros and 50 cents" and "twaalf euro vijftig" are one amount. */
function joinCents(text: string, readings: NumberReading[], words: Vocabulary): NumberReading[] {
  const { and, beforeCents, afterCents } = patternsOf(words);
  const joined: NumberReading[] = [];
  for (const reading of readings) {
    const last = joined.at(-1);
    const isAfterAmount = last?.unit?.dimension === "money" && last.reach.end > last.end;
    const gap = isAfterAmount ? text.slice(last.reach.end, reading.start) : "";
    // "50 euros and 20 to Ann" are two amounts.
    const isPlain = !reading.unit && Number(reading.key) >= 10 && !and.test(gap);
    const isCents =
      beforeCents.test(gap) &&
      (reading.unit?.name === "cent" || (isPlain && afterCents.test(text.slice(reading.end, reading.end + 12))));
    if (last && isCents && /^\d+$/.test(last.key) && /^\d\d?$/.test(reading.key)) {
      const reach = { start: last.reach.start, end: reading.reach.end };
      joined[joined.length - 1] = {
        ...last,
        key: decimalKey(last.key, reading.key.padStart(2, "0")),
        end: reach.end,
        reach,
      };
    } else joined.push(reading);
  }
  return joined;
}

const ROLES = [undefined, "date", "time", "code"] as const;

/** For each character, whether it belongs to a date, a time or a grouped code. */
function rolesIn(text: string, setting: Setting): Uint8Array {
  const roles = new Uint8Array(text.length);
  const marked = [
    readDates(text, setting).filter((date) => !date.counted),
    readTimes(text, setting).filter((time) => !time.maybeNumber),
    readGroups(text).filter((group) => !group.maybeNumbers),
  ];
  marked.forEach((spans, index) => spans.forEach(({ start, end }) => roles.fill(index + 1, start, end)));
  return roles;
}

/** Every number in digits or words, with its unit, and its role where it is part of something else. */
export function readNumbers(text: string, setting: Setting): NumberReading[] {
  const { words } = setting;
  const ordinals = matchesOf(patternsOf(words).ordinal, text).map((match): NumberReading => {
    const span = spanOf(match);
    return { reach: span, key: String(smallNumber(words, match[0])), role: "ordinal", ...span };
  });
  const digits = readNumberDigits(text, setting).map((reading) => withUnit(text, reading, words));
  const digitEnds = new Set(digits.map(({ end }) => end));
  const spelled = withoutOverlaps([
    ...readNumberWords(text, words).map((reading) => withUnit(text, reading, words)),
    ...ordinals,
  ]).filter(
    // The "million" of "2 million" has been read.
    (reading) => !digitEnds.has(reading.end) && isNumberWord(text, reading, words),
  );
  if (digits.length + spelled.length === 0) return [];

  const readings = [...digits, ...spelled].sort((a, b) => a.start - b.start);
  const roles = lazy(() => rolesIn(text, setting));
  for (const reading of readings) {
    // An amount of money is part of nothing else, which often saves reading the dates and times.
    if (reading.unit?.dimension !== "money") reading.role = ROLES[roles()[reading.end - 1] ?? 0] ?? reading.role;
  }
  return joinCents(text, readings, words);
}
