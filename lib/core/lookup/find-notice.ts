import type { MessageLocation } from "@/lib/contract/slot";
import type { ConversationIndex } from "./index-conversation";
import { findQuoted } from "./text/find-phrase";
import { locationOf } from "./text/passage";

/** Where the text stands in an assistant message that the user has since replied to. */
export function findNotice(index: ConversationIndex, text: string): MessageLocation | null {
  const lastReply = index.user().passages.at(-1)?.origin.position ?? -1;
  const place = findQuoted(index.assistant(), text).find(({ passage }) => passage.origin.position < lastReply);
  return place ? locationOf(place) : null;
}
