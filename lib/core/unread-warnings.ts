import type { Conversation } from "@/lib/contract/conversation";
import type { Judgement } from "./case";
import { warn } from "./lookup/warnings";

/** A format that is not understood makes correct values look invented, so the judgement says that it met one. */
export function unreadWarnings(conversation: Conversation): Pick<Judgement, "warnings"> {
  const unread = conversation.flatMap((block) => (block.kind === "other" && block.unread ? [block] : []));
  if (!unread[0]) return {};
  const { message, block, label } = unread[0];
  return { warnings: [warn("not_understood", { count: unread.length, message, kind: label }, { message, block })] };
}
