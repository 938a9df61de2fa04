/** A longer text is prose, in which signs and spaces are part of what is said. */
const LONGEST_NAME = 256;

const SIGNS_AROUND = /^[\p{P}\p{S}]+|[\p{P}\p{S}]+$/gu;
const NEGATIVE = /^\p{Sc}?[-−]\p{Sc}?\d/u;
const NUMBERS = [
  /^(?<whole>0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(?<fraction>\d+))?$/,
  /^(?<whole>0|[1-9]\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,(?<fraction>\d+))?$/,
];

/** With a decimal point, and with a decimal comma. A leading zero makes it a code, not a number. */
function numbersIn(text: string, isNegative: boolean): string[] {
  return NUMBERS.flatMap((pattern) => {
    const { whole, fraction = "" } = pattern.exec(text)?.groups ?? {};
    if (whole === undefined) return [];
    const digits = [whole.replace(/\D/g, ""), fraction.replace(/0+$/, "")].filter(Boolean).join(".");
    return isNegative ? `-${digits}` : digits;
  });
}

/**
 * What a search compares of a value. Letter case, accents, spaces, dashes, signs around it and the way in which a number
 * is written make no difference. A value is stored under its first key; "1.200" is sought under two.
 */
export function searchKeys(text: string): [string, ...string[]] {
  const lower = text.normalize("NFC").trim().toLowerCase();
  if (lower.length > LONGEST_NAME) return [lower];
  const joined = lower
    .normalize("NFKD")
    .replace(/[\s\p{Cf}\u0300-\u036f]/gu, "")
    .replace(/^(-?)(?=[.,]\d+$)/, (sign) => `${sign}0`);
  const bare = joined.replace(SIGNS_AROUND, "");
  const [number, ...others] = new Set(numbersIn(bare, NEGATIVE.test(joined)));
  return number === undefined ? [bare.replace(/\p{Pd}/gu, "") || joined] : [number, ...others];
}
