// Han, kana and Hangul are left out: they stand beside Latin in ordinary text, and look nothing like it.
const SCRIPTS = [
  "Latin",
  "Cyrillic",
  "Greek",
  "Armenian",
  "Georgian",
  "Cherokee",
  "Coptic",
  "Lisu",
  "Hebrew",
  "Arabic",
].map((name) => new RegExp(`\\p{Script=${name}}`, "gu"));

const IDENTIFIER_NAME = /iban|account|address|mail|url|host|domain|recipient|payee|wallet|^to$/i;
const LONGEST_CHECKED = 2_000;

/**
 * The letters that are of another script than the rest, as in "pаypal" with a Cyrillic "а". An address or account is
 * taken as a whole; other text word by word, because a sentence may well quote another language.
 */
export function foreignLetters(text: string, fieldName = ""): string[] {
  if (text.length > LONGEST_CHECKED || /^\p{ASCII}*$/u.test(text)) return [];
  const units = IDENTIFIER_NAME.test(fieldName) || !/\s/.test(text) ? [text] : text.split(/[^\p{L}\p{M}\p{N}.@]+/u);
  return [...new Set(units.flatMap(minorityOf))];
}

function minorityOf(unit: string): string[] {
  const byScript = SCRIPTS.map((script): string[] => unit.match(script) ?? []);
  return byScript
    .sort((a, b) => b.length - a.length)
    .slice(1)
    .flat();
}
