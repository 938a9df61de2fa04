import { isNegated } from "../lookup/doubt/negation";
import type { ConversationIndex } from "../lookup/index-conversation";
import { findQuoted } from "../lookup/text/find-phrase";
import { languagesOf } from "../lookup/text/language-of";
import { textAfter, type Place } from "../lookup/text/passage";
import { lexiconOf } from "./lexicon";

function hasOwnObject(place: Place): boolean {
  const after = textAfter(place, 16);
  return (
    /^ \w/.test(after) && !languagesOf(place.passage).some((language) => lexiconOf(language).backReference.test(after))
  );
}

/** Where the user last said these words. */
export function findUserQuote(index: ConversationIndex, quote: string): { place: Place; negated: boolean } | null {
  const [newest, ...older] = findQuoted(index.user(), quote);
  if (!newest) return null;
  // In "cancel the lamp, but don't cancel the desk" the second has an object of its own, and takes nothing back.
  const isAboutAnother = isNegated(newest) && hasOwnObject(newest);
  const place =
    (isAboutAnother && older.find((other) => other.passage === newest.passage && !isNegated(other))) || newest;
  return { place, negated: isNegated(place) };
}
