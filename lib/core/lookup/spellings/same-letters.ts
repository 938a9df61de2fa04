import type { SearchValue } from "../search-value";
import { foldValue } from "../text/fold";

/** The characters that fold to plain letters or to nothing, but that a tool would not take for those. */
function disguisedIn(text: string): string {
  const unusual = text.match(/[^\0-\x7f]/gu) ?? [];
  return unusual
    .filter((character) => !/^[^\S\ufeff]$/.test(character) && /^[\w@./]{0,2}$/.test(foldValue(character)))
    .join("");
}

function evenSpacing(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** What folding must not hide: the case of a path or a secret, and a draft in look-alike or invisible characters. */
export function hasSameLetters(sought: Pick<SearchValue, "text" | "caseMatters">, found: string): boolean {
  if (sought.text === found) return true;
  if (sought.caseMatters) return evenSpacing(sought.text) === evenSpacing(found);
  // In a command, "—force" is not "- force".
  if (sought.text.replace(/[^—→]/g, "") !== found.replace(/[^—→]/g, "")) return false;
  const disguised = disguisedIn(sought.text);
  return disguised === "" || disguised === disguisedIn(found);
}
