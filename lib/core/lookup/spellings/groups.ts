import { fieldWords } from "../text/field-words";
import { foldValue } from "../text/fold";
import { quoteOf } from "../text/passage";
import { wholeWords } from "../text/patterns";
import { matchesOf, spanOf, withoutOverlaps, type Reading } from "../text/reader";
import { isWholeToken } from "../text/token-edges";
import { hasSameLetters } from "./same-letters";
import { toMention, type Spelling } from "./spelling";

export interface GroupReading extends Reading {
  kind: "iban" | "digits" | "postcode";
  /** Nothing marks it as one code: it may as well be several numbers. */
  maybeNumbers?: boolean;
}

const IBAN = /^[a-z]{2}\d{2}[a-z\d]{4}\d[a-z\d]{6,25}$/;

function hasIbanChecksum(iban: string): boolean {
  let rest = 0;
  for (const character of iban.slice(4) + iban.slice(0, 4)) {
    const value = Number.parseInt(character, 36);
    rest = (rest * (value < 10 ? 10 : 100) + value) % 97;
  }
  return rest === 1;
}

/** A number after an IBAN looks like one more group, so its checksum says where it ends. */
function readIban(match: RegExpExecArray): GroupReading[] {
  const groups = match.join("").split(/[ \u202f-]/);
  // Only the bank's code is all letters, so a later group without a digit is a word.
  const firstWord = groups.findIndex((group, index) => index > 1 && !/\d/.test(group));
  const longest = firstWord < 0 ? groups.length : firstWord;
  const ends = Array.from({ length: longest }, (_, dropped) => groups.slice(0, longest - dropped)).filter((kept) =>
    IBAN.test(kept.join("")),
  );
  const kept = (ends.length > 1 ? ends.find((candidate) => hasIbanChecksum(candidate.join(""))) : undefined) ?? ends[0];
  // With dashes it may be any id, whose punctuation counts.
  if (!kept || (match[1]?.startsWith("-") && !hasIbanChecksum(kept.join("")))) return [];
  const span = { start: match.index, end: match.index + kept.join(" ").length };
  return isWholeToken(match.input, span.start, span.end) ? [{ ...span, kind: "iban", key: kept.join("") }] : [];
}

function digitsOf(text: string): string {
  return text.replace(/(?<=^\+\d{1,3} ?)\(0\)/, "").replace(/[^\d+]/g, "");
}

function readDigits(match: RegExpExecArray): GroupReading[] {
  const span = spanOf(match);
  const key = digitsOf(match[0]);
  if (key.length < 7 || !isWholeToken(match.input, span.start, span.end)) return [];
  const isMarked = /^(?:[+0]\d|\(\d{2,4}\))|^\d{4}(?: \d{4}){2}|^\d{3}[ -]\d{3}[ -]\d{4}$/.test(match[0]);
  return [{ ...span, kind: "digits", key, maybeNumbers: !isMarked || /^\d+-\d+-\d+ /.test(match[0]) }];
}

// Only the first group is consumed, because the words that trail one IBAN may hold the next.
const IBAN_GROUPS = /\b[a-z]{2}\d{2}(?=([a-z\d]{0,30}(?:[ \u202f-][a-z\d]{1,30}){0,8}))/g;
const DIGIT_GROUPS = /(?<![\w+])(?:\+|\(\+?)?\d{1,20}(?:(?:[ .\u202f-]| - | ?\(|\)[ -]?)\d{1,12}){0,9}/g;
const POSTCODE = wholeWords("[1-9]\\d{3} ?[a-z]{2}|[a-z]{1,2}\\d[a-z\\d]? ?\\d[a-z]{2}", "g");

function readPostcode(match: RegExpExecArray): GroupReading {
  return { ...spanOf(match), kind: "postcode", key: match[0].replace(" ", ""), maybeNumbers: true };
}

/** Codes that people write in groups: IBANs, phone and card numbers, Dutch and British postcodes. */
export function readGroups(text: string): GroupReading[] {
  if (!/\d/.test(text)) return [];
  return withoutOverlaps([
    ...matchesOf(IBAN_GROUPS, text).flatMap(readIban),
    ...matchesOf(DIGIT_GROUPS, text).flatMap(readDigits),
    ...matchesOf(POSTCODE, text).map(readPostcode),
  ]);
}

/** The value without its grouping, if it is a code whose grouping means nothing. */
export function ungrouped(value: string, about: string): string | null {
  if (value.length > 50 || value.length < 5 || !/\d/.test(value)) return null;
  const text = foldValue(value);
  const compact = text.replaceAll(" ", "");
  if (IBAN.test(compact)) return compact;
  if (fieldWords.hold("postcode", about) && /^(?:\d{4}|[a-z]{1,2}\d[a-z\d]?\d)[a-z]{2}$/.test(compact)) return compact;
  const isPhone = /^\(?\+?[\d ().-]{7,}$/.test(text) && (text.includes("+") || fieldWords.hold("phoneOrCard", about));
  return isPhone && digitsOf(text).length >= 7 ? digitsOf(text) : null;
}

/** An IBAN, a phone or card number or a postcode, however it is grouped. Other ids keep their punctuation. */
export const groups: Spelling = (sought, texts) => {
  const key = sought.caseMatters ? null : ungrouped(sought.text, `${sought.name} ${sought.about.slice(0, 60)}`);
  if (key === null) return null;
  return (texts.read(readGroups).get(key) ?? [])
    .filter((reading) => hasSameLetters(sought, quoteOf(reading)))
    .map((reading) => toMention(reading, sought.text));
};
