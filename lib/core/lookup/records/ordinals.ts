import { rememberByIdentity } from "@/lib/core/remember";
import { isNegated } from "../doubt/negation";
import type { Place } from "../text/passage";
import { either, wholeWords, WORD_END, WORD_START } from "../text/patterns";
import { matchesOf, spanOf } from "../text/reader";
import { patternsFor } from "../text/role-words";
import type { TextIndex } from "../text/text-index";

const patternsIn = patternsFor(({ determiners, extremes, ordinals }) => {
  const words = [...ordinals.counted, ordinals.last].map((word) => `(${word})`).join("|");
  const counted = `(?<=${WORD_START}${either(determiners)} ?)(?:${words})(?! ${either(extremes.unless)}${WORD_END})`;
  return wholeWords(`${counted}|${either(ordinals.option)} #?(?<number>[1-9])`, "g");
});

/** A position from 0, or -1 for the last. */
function positionOf(match: RegExpExecArray): number {
  if (match.groups?.number) return Number(match.groups.number) - 1;
  const words = match.slice(1, -1);
  const at = words.findIndex(Boolean);
  return at === words.length - 1 ? -1 : at;
}

/** Where the texts pick by position: "the second one", "option 3". */
export const ordinalsIn = rememberByIdentity((texts: TextIndex): (Place & { position: number })[] =>
  texts.passages
    .flatMap((passage) =>
      patternsIn(passage).flatMap((pattern) =>
        matchesOf(pattern, passage.text).map((match) => ({ ...spanOf(match), passage, position: positionOf(match) })),
      ),
    )
    .slice(-8)
    .filter((place) => !isNegated(place)),
);
