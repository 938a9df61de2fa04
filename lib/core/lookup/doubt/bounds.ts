import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { unitAfter } from "../numbers/units";
import type { SearchValue } from "../search-value";
import type { Mention } from "../spellings/spelling";
import { fieldWords } from "../text/field-words";
import { wordsOf } from "../text/language-of";
import { remembered } from "../text/lazy";
import { textAfter, textBefore, type Place } from "../text/passage";
import { endingIn, startingWith, WORD_START } from "../text/patterns";

export type Side = "upper" | "lower";

type Sides = [Side, RegExp][];

const patternsOf = remembered(({ limits }: Vocabulary) => {
  const upToValue = `(?: ${limits.fillers})?:? ?[€$£]?`;
  const negated = (words: string): RegExp => new RegExp(`${limits.not}(?: \\S+){0,4} ${words}${upToValue}$`);
  const straightBefore = (words: string): RegExp => new RegExp(`${WORD_START}${words} $`);
  // The negated forms come first, because they turn the side round.
  const before: Sides = [
    ["upper", negated(limits.more)],
    ["lower", negated(limits.less)],
    ["upper", endingIn(`${limits.upper}${upToValue}`)],
    ["lower", endingIn(`${limits.lower}${upToValue}`)],
    ["upper", /(?:<=?|≤) ?[€$£]?$/],
    ["lower", /(?: >=?|≥) ?[€$£]?$/],
  ];
  const after: Sides = [
    ["upper", startingWith(`(?:[a-z]+ )?${limits.upperAfter}`)],
    ["lower", startingWith(`(?:[a-z]+ )?${limits.lowerAfter}`)],
  ];
  const byScale: Record<NonNullable<Mention["scale"]>, Sides> = {
    number: [["lower", straightBefore(limits.lowerAmount)]],
    date: [["upper", straightBefore(limits.upperDateOrTime)]],
    time: [
      ["upper", straightBefore(`(?:${limits.upperDateOrTime}|${limits.upperTime})`)],
      ["lower", straightBefore(limits.lowerTime)],
    ],
  };
  return { before, after, byScale, when: straightBefore(limits.when), noLimit: straightBefore(limits.noLimit) };
});

export function reachOf(mention: Mention): Place {
  return { passage: mention.passage, ...(mention.reach ?? mention) };
}

function sideIn(sides: Sides, text: string): Side | undefined {
  return sides.find(([, words]) => words.test(text))?.[0];
}

/** The side that the words around a value bound, if they make it a limit. */
export function limitAt(mention: Mention): Side | null {
  const words = wordsOf(mention.passage);
  const patterns = patternsOf(words);
  const place = reachOf(mention);
  const before = textBefore(place, 60);
  const isMeasured = mention.scale === "number" && place.end > mention.end;
  if ((isMeasured && patterns.when.test(before)) || patterns.noLimit.test(before)) return null;
  const side = sideIn(patterns.before, before) ?? sideIn(patterns.after, textAfter(place, 30));
  if (side) return side;
  if (textAfter(mention, 1) === "+") return "lower";
  // "Over 5 years" is no limit.
  const isPeriod = isMeasured && unitAfter(textAfter(mention, 30), words)?.unit.dimension === "time";
  return isPeriod ? null : (sideIn(patterns.byScale[mention.scale ?? "date"], before) ?? null);
}

/** The sides that a field bounds, by its name or else the first sentence of its description. */
export function sidesOf({ name, about }: SearchValue): Side[] {
  const both: Side[] = ["upper", "lower"];
  if (fieldWords.hold("eitherBound", name)) return both;
  const named = both.filter((side) => fieldWords.hold(side, name));
  const summary = about.split(/\. |[,(;]/, 1)[0] ?? "";
  return named.length > 0 ? named : both.filter((side) => fieldWords.hold(`${side}Described`, summary));
}
