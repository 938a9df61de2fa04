import { LANGUAGES } from "../languages/languages";
import { foldValue } from "../lookup/text/fold";
import type { Passage } from "../lookup/text/passage";
import { summarise, summaryText, type Summarised } from "../summary/write-summary";

/** A model that passes the summary on may add emphasis, and change its bullets. */
function bare(text: string): string {
  return foldValue(text.replace(/^[ \t>#]*(?:[-*•] )?/gm, "").replace(/\*\*|`/g, ""));
}

/**
 * Which summary the texts hold. It may be in any language, since the user may have changed theirs. One of another
 * call, or of this one before a change, says that the user agreed to something else.
 */
export function summaryIn(passages: readonly Passage[], call: Summarised): "own" | "other" | null {
  const text = bare(passages.map(({ original }) => original).join("\n"));
  const opened = LANGUAGES.filter(({ summary }) => text.includes(bare(summary.opening)));
  if (opened.some((language) => text.includes(bare(summaryText(summarise(call, language)))))) return "own";
  return opened.some(({ summary }) => text.includes(bare(summary.closing))) ? "other" : null;
}
