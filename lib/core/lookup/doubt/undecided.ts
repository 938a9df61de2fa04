import { measureOf } from "../numbers/measure";
import type { Sought } from "../sought";
import type { Mention } from "../spellings/spelling";
import { quoteOf, textAfter, textBefore, type Place } from "../text/passage";
import { endingIn } from "../text/patterns";
import { reachOf, sidesOf } from "./bounds";
import type { OtherValues } from "./other-values";
import { shapeOf } from "./rivals";

const ROUGHLY = endingIn(
  "roughly|approx\\.?|approximately|(?:pay|send|transfer|wire) (?:\\S+ )?(?:about|around)|ongeveer|circa|zo'n",
);
const MAYBE = endingIn("maybe|perhaps|possibly|misschien|eventueel");

const OR_AFTER = /^,? (or|of) (?:to |aan |naar )?([^\s,;!?]*[^\s.,;!?])/;
const OR_BEFORE = /([^\s,]+),? (or|of) (?:to |aan |naar )?$/;
/** "Of" is Dutch for "or", and English too. */
const DUTCH = /\b(?:het|een|naar|aan|voor|stuur|betaal|boek|bestel|maak|graag|ik)\b/;

/** The words that "or" joins to a mention, on either side. */
function alternativesTo(mention: Mention): Place[] {
  const { passage, start, end } = mention;
  const isOr = (joint = ""): boolean => joint === "or" || DUTCH.test(textBefore(mention) + textAfter(mention));
  const [before, after] = [OR_BEFORE.exec(textBefore(mention, 80)), OR_AFTER.exec(textAfter(mention, 80))];
  const places: Place[] = [];
  if (before && isOr(before[2])) {
    const from = start - before[0].length;
    places.push({ passage, start: from, end: from + (before[1]?.length ?? 0) });
  }
  if (after && isOr(after[1])) {
    const to = end + after[0].length;
    places.push({ passage, start: to - (after[2]?.length ?? 0), end: to });
  }
  return places;
}

/** Two members of one enum, two ids or addresses of one shape, or two names. */
function isOfOneKind(sought: Sought, own: string, other: string): boolean {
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
export function isUndecided(sought: Sought, mention: Mention, { isUsed }: OtherValues): boolean {
  if (mention.scale === "number") {
    const before = textBefore(reachOf(mention), 40);
    const { kind } = measureOf(sought);
    const isOpen = (kind === "money" && ROUGHLY.test(before)) || (/money|count/.test(kind) && MAYBE.test(before));
    return isOpen && sidesOf(sought).length === 0;
  }
  // A choice between dates or times is read as a range.
  if (mention.scale || !/ o[rf] /.test(textBefore(mention, 10) + textAfter(mention, 5))) return false;
  return alternativesTo(mention).some(
    (other) => !isUsed(other, sought) && isOfOneKind(sought, quoteOf(mention), quoteOf(other)),
  );
}
