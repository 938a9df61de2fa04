import { anyOf, numbered } from "../text/patterns";

const ENGLISH_UNITS = "one two three four five six seven eight nine";
const DUTCH_UNITS = "een/één/eén twee drie vier vijf zes zeven acht negen";
const ENGLISH_TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const DUTCH_TENS = "twintig dertig veertig vijftig zestig zeventig tachtig negentig";

function compounds(units: string, tens: string, join: (unit: string, ten: string) => string[]): [string, number][] {
  return [...numbered(2, tens)].flatMap(([ten, tenValue]) =>
    [...numbered(1, units)].flatMap(([unit, value]) =>
      join(unit, ten).map((word): [string, number] => [word, tenValue * 10 + value]),
    ),
  );
}

const joinEnglish = (unit: string, ten: string): string[] => [`${ten}-${unit}`, `${ten} ${unit}`, ten + unit];
const joinDutch = (unit: string, ten: string): string[] => [
  `${unit}en${ten}`,
  `${unit} en ${ten}`,
  ...(unit.endsWith("e") ? [`${unit}ën${ten}`] : []),
];

/** Zero to ninety-nine, in English and Dutch. */
export const CARDINALS = new Map([
  ...numbered(
    0,
    `zero ${ENGLISH_UNITS} ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`,
    `nul ${DUTCH_UNITS} tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien`,
  ),
  ...[...numbered(2, ENGLISH_TENS, DUTCH_TENS)].map(([word, tens]) => [word, tens * 10] as const),
  ...compounds(ENGLISH_UNITS, ENGLISH_TENS, joinEnglish),
  ...compounds(DUTCH_UNITS, DUTCH_TENS, joinDutch),
]);

const FIRST_NINE = "first second third fourth fifth sixth seventh eighth ninth";

/** First to thirty-ninth, which covers the days of a month. */
export const ORDINALS = new Map([
  ...numbered(
    1,
    `${FIRST_NINE} tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`,
    "eerste tweede derde vierde vijfde zesde zevende achtste negende tiende elfde twaalfde dertiende veertiende vijftiende zestiende zeventiende achttiende negentiende twintigste",
  ),
  ...numbered(30, "thirtieth/dertigste"),
  ...compounds(FIRST_NINE, "twenty thirty", joinEnglish),
  ...compounds(DUTCH_UNITS, "twintigste dertigste", joinDutch),
]);

/** Each word's power of ten. */
export const SCALES = new Map([
  ...numbered(2, "hundred/honderd thousand/duizend"),
  ...numbered(6, "million/miljoen"),
  ...numbered(9, "billion/miljard"),
  ...numbered(12, "trillion/biljoen"),
]);

/** A pattern for the number words from `lowest` to `highest`. */
export function cardinalWords(lowest: number, highest: number): string {
  return anyOf([...CARDINALS].filter(([, value]) => value >= lowest && value <= highest).map(([word]) => word));
}

/** The value of digits, or of one cardinal or ordinal word. */
export function smallNumber(words: string | undefined = ""): number {
  return CARDINALS.get(words) ?? ORDINALS.get(words) ?? Number.parseInt(words, 10);
}
