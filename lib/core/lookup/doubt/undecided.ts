import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { measureOf } from "../numbers/measure";
import type { SearchValue } from "../search-value";
import type { Mention } from "../spellings/spelling";
import { wordsOf } from "../text/language-of";
import { remembered } from "../text/lazy";
import { quoteOf, textAfter, textBefore, type Place } from "../text/passage";
import { endingIn } from "../text/patterns";
import { reachOf, sidesOf } from "./bounds";
import type { OtherValues } from "./other-values";
import { shapeOf } from "./rivals";

const patternsOf = remembered(({ grammar, phrasing }: Vocabulary) => {
  const or = `,? ${grammar.or} (?:${grammar.to} )?`;
  return {
    roughly: endingIn(phrasing.roughly),
    maybe: endingIn(phrasing.maybe),
    orAfter: new RegExp(`^${or}([^\\s,;!?]*[^\\s.,;!?])`),
    orBefore: new RegExp(`(?<![^\\s,])([^\\s,]+)${or}$`),
  };
});

/** The words that "or" joins to a mention, on either side. */
function alternativesTo(mention: Mention): Place[] {
  const { passage, start, end } = mention;
  const { orBefore, orAfter } = patternsOf(wordsOf(passage));
  const [before, after] = [orBefore.exec(textBefore(mention, 80)), orAfter.exec(textAfter(mention, 80))];
  const places: Place[] = [];
  if (before) {
    const from = start - before[0].length;
    places.push({ passage, start: from, end: from + (before[1]?.length ?? 0) });
  }
  if (after) {
    const to = end + after[0].length;
    places.push({ passage, start: to - (after[1]?.length ?? 0), end: to });
  }
  return places;
}

/** Two members of one enum, two ids or addresses of one shape, or two names. */
function isOfOneKind(sought: SearchValue, own: string, other: string): boolean {
  const word = other.toLowerCase();
  if (sought.members.length > 0)
    return sought.members.some(
      (member) => member !== sought.value && String(member).toLowerCase().split(/[ _-]/).includes(word),
    );
  const shape = own.includes(" ") ? null : shapeOf(own.toLowerCase());
  if (shape !== null) return shape === shapeOf(word);
  return [own, other].every((name) => /^\p{Lu}\p{Ll}/u.test(name));
}

/** Whether the user left the value open: "Tom or Eva", "maybe 3", or a rough amount of money. */
export function isUndecided(sought: SearchValue, mention: Mention, { isUsed }: OtherValues): boolean {
  if (mention.scale === "number") {
    const before = textBefore(reachOf(mention), 40);
    const { roughly, maybe } = patternsOf(wordsOf(mention.passage));
    const { kind } = measureOf(sought);
    const isOpen = (kind === "money" && roughly.test(before)) || (/money|count/.test(kind) && maybe.test(before));
    return isOpen && sidesOf(sought).length === 0;
  }
  // A choice between dates or times is read as a range.
  if (mention.scale) return false;
  return alternativesTo(mention).some(
    (other) => !isUsed(other, sought) && isOfOneKind(sought, quoteOf(mention), quoteOf(other)),
  );
}
