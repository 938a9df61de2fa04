import type { CallBlock, Conversation } from "@/lib/contract/conversation";
import type { JsonObject } from "@/lib/contract/json";
import { splitInput } from "@/lib/sdk/model/annex";
import { InputError } from "../check/input-error";
import { orFault, type Logged, type Named } from "./logged";
import { readCall } from "./read-call";
import type { ToolSet } from "./tool-set";

export interface LoggedConversation extends Named {
  blocks: Conversation;
  tools: ToolSet;
  /** What a line of the log would say beside a call, such as `now` and `user`. Null for a call that is not judged. */
  context: (call: CallBlock, before: Conversation) => JsonObject | null;
}

function callLine(block: CallBlock, context: JsonObject): JsonObject {
  // An agent that runs under Paraaf has its intent among the arguments.
  const { draft, annex, fault } = splitInput(block.arguments);
  if (fault) throw new InputError(`The call of ${block.tool} cannot be read. ${fault}`);
  return {
    ...context,
    ...(annex.intent && { intent: annex.intent }),
    tool: block.tool,
    arguments: draft,
    messages: null,
  };
}

/** Each call in a conversation, with only what came before it. */
export function* conversationCalls({ id, entry, blocks, tools, context }: LoggedConversation): Generator<Logged> {
  let count = 0;
  for (const [position, block] of blocks.entries()) {
    if (block.kind !== "call") continue;
    const named = { id: `${id ?? entry.item ?? entry.line}#${++count}`, entry };
    const before = blocks.slice(0, position);
    const given = context(block, before);
    if (given) yield orFault(named, () => ({ call: readCall(callLine(block, given), tools, before) }));
  }
}
