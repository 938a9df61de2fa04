import { readDates } from "../calendar/read-dates";
import { readTimes } from "../calendar/read-times";
import { readGroups } from "../spellings/groups";
import { lazy } from "../text/lazy";
import type { Span } from "../text/passage";
import { anyOf, endingIn, startingWith, wholeWords } from "../text/patterns";
import { matchesOf, spanOf, withoutOverlaps, type Reading, type Setting } from "../text/reader";
import { decimalKey } from "./decimal";
import { readNumberDigits } from "./number-digits";
import { ORDINALS, smallNumber } from "./number-names";
import { readNumberWords } from "./number-words";
import { currencyBefore, unitAfter, type Unit } from "./units";

export interface NumberReading extends Reading {
  unit?: Unit;
  /** Where the number and its unit stand together. */
  reach: Span;
  /** Set where it is no quantity. */
  role?: "ordinal" | "date" | "time" | "code";
}

const ORDINAL = wholeWords(`\\d{1,4}(?:st|nd|rd|th|e|de|ste)|${anyOf(ORDINALS.keys())}`, "g");
const MINUS = /(?:minus|negative|negatief) $/;

/** A number after these names a thing. "Order" at the start of a request is a verb. */
const LABELS = endingIn(
  "(?:invoice|ticket|account|flight|room|option|size|step|seat|gate|page|suite|apt|ending(?: in| with)?|optie|maat|[a-z]+(?:straat|laan|weg|plein|gracht|kade)|id|code|version|zip|pin|ref|reference|no\\.|nr\\.?|(?<=\\w )(?<!\\b(?:the|a) )number|" +
    "(?<=\\b(?:the|my|for|of|on|see|cancel|refund|return|about) )order|factuur|bestelling|rekening|vlucht|kamer|\\w*nummer):? ",
);

const STREET =
  /^ (?!(?:to|for|on|at|in|of|per)\b)(?:[a-z]+ ){1,2}(?:street|st|road|rd|avenue|ave|lane|boulevard|blvd)\b/;

const POINTS_AT = endingIn(
  "(?:the|this|that|which|another|any|no|each|every|some|my|your|an?)(?: (?!for|of|with|and|to|is|in|at|only|just)[a-z-]+){0,2}|either|last|next|new|other",
);
const LOOKS_FOR = endingIn("(?:find|pick|choose|suggest|recommend|have|got|like|good|such)(?: me| us)?");
const PRONOUN_GOES_ON = startingWith(
  "of|that|which|who|with|is|was|i|you|another|[- ]?way|-[a-z]+|(?:more )?(?:thing|question|moment|sec)",
);

/** "One" is often a pronoun, "een" an article and "ten" a Dutch preposition. */
function isNumberWord(text: string, { start, end }: Span, unit: Unit | undefined): boolean {
  const word = text.slice(start, end);
  const after = text.slice(end, end + 24);
  if (/^(?:[@_/]|\.[a-z])/.test(after) || /[@_/]$|\w\.$/.test(text.slice(Math.max(0, start - 2), start))) return false;
  if (word === "een") return unit !== undefined && unit.dimension !== "count";
  if (word === "ten") return !/^ (?:minste|hoogste|name|laste|gunste|behoeve|slotte|opzichte|aanzien)/.test(after);
  if (word !== "one") return true;
  if (unit) return !/^ (?:second|sec|more time)\b/.test(after);
  if (/^(?:[.,!?]|$)/.test(after) && LOOKS_FOR.test(text.slice(Math.max(0, start - 16), start))) return false;
  return !PRONOUN_GOES_ON.test(after) && !POINTS_AT.test(text.slice(Math.max(0, start - 40), start));
}

/** A number that labels a thing, a house, a year or an item of a list. */
function namesSomething(text: string, { start, end, key }: Reading): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 24), start), text.slice(end, end + 40)];
  if (LABELS.test(before) || STREET.test(after)) return true;
  if (/^(?:19|20)\d\d$/.test(key) && /\b(?:in|since|sinds) $/.test(before)) return true;
  return (
    /(?:^|\n)$/.test(before) &&
    /^[.)] [a-z]/.test(after) &&
    /\n\d\d?[.)] /.test(text.slice(Math.max(0, start - 1), end + 200))
  );
}

function withUnit(text: string, reading: Reading): NumberReading {
  const { start, end } = reading;
  const before = text.slice(Math.max(0, start - 10), start);
  const sign = currencyBefore(before) ?? currencyBefore(/^-\D{1,3}(?=\d)/.exec(text.slice(start, end))?.[0] ?? "");
  const after = unitAfter(text.slice(end, end + 40));
  const minus = (after?.unit.dimension === "degrees" ? /\bmin(?:us)? $/ : MINUS).exec(before)?.[0].length ?? 0;
  const isLabel = before.endsWith("#") || (!after && !sign && namesSomething(text, reading));
  return {
    ...reading,
    ...(minus > 0 && !reading.key.startsWith("-") && { key: `-${reading.key}`, start: start - minus }),
    unit: sign && after?.unit.dimension !== "money" ? sign.unit : after?.unit,
    reach: { start: start - (sign?.length ?? 0), end: end + (after?.length ?? 0) },
    ...(isLabel && { role: "code" as const }),
  };
}

/** "12 euros and 50 cents" and "twaalf euro vijftig" are one amount. */
function joinCents(text: string, readings: NumberReading[]): NumberReading[] {
  const joined: NumberReading[] = [];
  for (const reading of readings) {
    const last = joined.at(-1);
    const gap =
      last?.unit?.dimension === "money" && last.reach.end > last.end && text.slice(last.reach.end, reading.start);
    const isCents =
      reading.unit?.name === "cent"
        ? gap === " " || gap === " and " || gap === " en "
        : gap === " " &&
          !reading.unit &&
          Number(reading.key) >= 10 &&
          /^(?:[.,!?]|$| (?:to|aan|naar|over)\b)/.test(text.slice(reading.end, reading.end + 6));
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
  const ordinals = matchesOf(ORDINAL, text).map((match): NumberReading => {
    const span = spanOf(match);
    return { ...span, reach: span, key: String(smallNumber(match[0])), role: "ordinal" };
  });
  const digits = readNumberDigits(text, setting).map((reading) => withUnit(text, reading));
  const digitEnds = new Set(digits.map(({ end }) => end));
  const words = withoutOverlaps([
    ...readNumberWords(text).map((reading) => withUnit(text, reading)),
    ...ordinals,
  ]).filter(
    // The "million" of "2 million" has been read.
    (reading) => !digitEnds.has(reading.end) && isNumberWord(text, reading, reading.unit),
  );
  if (digits.length + words.length === 0) return [];

  const readings = [...digits, ...words].sort((a, b) => a.start - b.start);
  const roles = lazy(() => rolesIn(text, setting));
  for (const reading of readings) {
    // An amount of money is part of nothing else, which often saves reading the dates and times.
    if (reading.unit?.dimension !== "money") reading.role = ROLES[roles()[reading.end - 1] ?? 0] ?? reading.role;
  }
  return joinCents(text, readings);
}
