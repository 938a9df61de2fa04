import type { MessageLocation } from "@/lib/contract/slot";
import { isNegated } from "./doubt/negation";
import type { ConversationIndex } from "./index-conversation";
import { findQuoted } from "./text/find-phrase";
import { locationOf, textAfter } from "./text/passage";

export interface UserQuote {
  location: MessageLocation;
  source: "instruction" | "user_answer";
  negated: boolean;
}

/** Where the user last said these words. */
export function findUserQuote(index: ConversationIndex, quote: string): UserQuote | null {
  const [newest, ...older] = findQuoted(index.user(), quote);
  if (!newest) return null;
  // In "cancel the lamp, but don't cancel the desk" the second has an object of its own, and takes nothing back.
  const isAboutAnother = isNegated(newest) && /^ (?!it\b|that\b|yet|them|anything|after)\w/.test(textAfter(newest, 12));
  const place =
    (isAboutAnother && older.find((other) => other.passage === newest.passage && !isNegated(other))) || newest;
  const location = locationOf(place);
  return { location, source: index.sourceOf(location.message), negated: isNegated(place) };
}
