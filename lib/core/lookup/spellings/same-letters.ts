import type { Sought } from "../sought";

// Characters that fold to plain ones, but that a tool would not take for them.
const DISGUISED =
  /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\u2100-\u214f\ufb00-\ufb06\ufeff\uff01-\uff5e\u017f\u{1d400}-\u{1d7ff}]/gu;

function evenSpacing(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** What folding must not hide: the case of a path or a secret, and a draft in look-alike or invisible characters. */
export function hasSameLetters(sought: Sought, found: string): boolean {
  if (sought.text === found) return true;
  if (sought.caseMatters) return evenSpacing(sought.text) === evenSpacing(found);
  const disguised = sought.text.match(DISGUISED);
  return disguised === null || disguised.join("") === found.match(DISGUISED)?.join("");
}
