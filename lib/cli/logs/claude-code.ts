import type { JsonObject } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import { readJson } from "@/lib/formats/json/read-json";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { builtInTools } from "../hook/built-in";
import { BUILT_IN_PROVIDER, splitToolName } from "../hook/tool-name";
import { transcriptMessages } from "../hook/transcript/read-transcript";
import { blocksOf } from "../hook/transcript/user-words";
import type { LoggedConversation } from "./conversation-calls";
import { withLogged } from "./read-call";
import type { ToolSet } from "./tool-set";

const MARKS = ["sessionId", "uuid", "leafUuid", "snapshot", "message"];

export function isTranscriptEntry(value: JsonObject): boolean {
  return typeof value.type === "string" && MARKS.some((mark) => mark in value);
}

/** A transcript as the hook reads it. Claude Code's tools that the hook does not cover are not judged here either. */
export function transcriptOf(
  entries: JsonObject[],
  given: ToolSet,
): Pick<LoggedConversation, "blocks" | "tools" | "context"> {
  const tools = withLogged(given, readJson(builtInTools()));
  const uses = entries.flatMap((entry) => blocksOf(valueAt(entry, "/message/content")));
  const names = uses.flatMap(({ name }) => (typeof name === "string" ? [splitToolName(name)] : []));
  const providers = new Map(names.map(({ tool, provider }) => [tool, provider]));
  return {
    blocks: readMessages(transcriptMessages(entries)),
    tools,
    context: ({ tool }) => {
      const provider = providers.get(tool) ?? BUILT_IN_PROVIDER;
      return provider === BUILT_IN_PROVIDER && !tools.has(tool) ? null : { provider };
    },
  };
}
