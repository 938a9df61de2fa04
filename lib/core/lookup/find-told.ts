import type { Field } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import type { MessageLocation } from "@/lib/contract/slot";
import { isNegated } from "./doubt/negation";
import type { ConversationIndex } from "./index-conversation";
import { toSought } from "./sought";
import { findMentions } from "./spellings/find-mentions";
import { findQuoted } from "./text/find-phrase";
import { locationOf } from "./text/passage";
import { isPlainYes } from "../request/plain-yes";

/** Where the text stands in an assistant message that the user has since replied to. */
export function findNotice(index: ConversationIndex, text: string): MessageLocation | null {
  const lastReply = index.user().passages.at(-1)?.origin.position ?? -1;
  const place = findQuoted(index.assistant(), text).find(({ passage }) => passage.origin.position < lastReply);
  return place ? locationOf(place) : null;
}

/**
 * The user's plain yes to one assistant message that holds all the values. It must be the last thing that the user
 * said: whatever they say after it may take it back.
 */
export function findReadback(
  index: ConversationIndex,
  values: readonly { value: Json; field?: Field }[],
): MessageLocation | null {
  const spoken = index.user().passages;
  const reply = spoken.at(-1);
  if (!reply || values.length === 0) return null;
  const question = index.assistant().passages.findLast(({ origin }) => origin.position < reply.origin.position);
  if (!question) return null;
  const since = spoken.slice(spoken.findLastIndex(({ origin }) => origin.position < question.origin.position) + 1);
  if (!since.every(({ text }) => isPlainYes(text))) return null;

  const isReadBack = ({ value, field }: (typeof values)[number]): boolean =>
    findMentions(toSought(value, field), index.assistant()).some(
      (mention) => mention.passage.origin.message === question.origin.message && !isNegated(mention),
    );
  return values.every(isReadBack) ? locationOf({ passage: reply, start: 0, end: reply.text.length }) : null;
}
