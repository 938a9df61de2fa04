import type { MessageLocation } from "@/lib/contract/slot";
import { isNegated } from "./doubt/negation";
import type { ConversationIndex } from "./index-conversation";
import { findQuoted } from "./text/find-phrase";
import { locationOf } from "./text/passage";

export interface UserQuote {
  location: MessageLocation;
  source: "instruction" | "user_answer";
  negated: boolean;
}

/** Where the user last said these words. */
export function findUserQuote(index: ConversationIndex, quote: string): UserQuote | null {
  const [place] = findQuoted(index.user(), quote);
  if (!place) return null;
  const location = locationOf(place);
  return { location, source: index.sourceOf(location.message), negated: isNegated(place) };
}
