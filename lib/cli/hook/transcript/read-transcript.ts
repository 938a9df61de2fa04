import type { Json, JsonObject } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import { callMessage, MessageLog, resultMessage, textBlocks } from "@/lib/mcp/message-log";
import { splitToolName } from "../tool-name";
import { readEntries } from "./read-entries";
import { blocksOf, userWords } from "./user-words";
import { withoutRewound } from "./without-rewound";

/** What these return was written by a model. */
const DELEGATING_TOOLS: readonly Json[] = ["Task", "Agent", "TaskOutput", "SendMessage", "Skill", "ExitPlanMode"];

/**
 * An appended reminder would turn a result's JSON into running text. Only one at the very end is taken off, so that a
 * tag in the result itself cannot cut running text down to a bare value.
 */
function withoutReminder(text: string): string {
  const start = text.trimEnd().endsWith("</system-reminder>") ? text.lastIndexOf("<system-reminder>") : -1;
  return start < 0 ? text : text.slice(0, start).trimEnd();
}

function resultOf(content: Json | undefined): Json {
  const texts = textBlocks(blocksOf(content)).map(({ text }) => withoutReminder(text));
  const kept = texts.filter((text) => text !== "");
  return kept.length > 1 ? kept.map((text) => ({ type: "text", text })) : (kept[0] ?? "");
}

function messagesOf(entry: JsonObject, delegated: Set<Json | undefined>): JsonObject[] {
  const words = userWords(entry);
  if (words.length > 0) return [{ role: "user", content: words.map((text) => ({ type: "text", text })) }];
  return blocksOf(valueAt(entry, "/message/content")).flatMap((block) => {
    if (entry.type === "user" && block.type === "tool_result" && !delegated.has(block.tool_use_id)) {
      return [resultMessage(String(block.tool_use_id), resultOf(block.content), block.is_error === true)];
    }
    if (entry.type !== "assistant") return [];
    if (block.type === "text") return [{ role: "assistant", content: textBlocks([block]) }];
    if (block.type !== "tool_use" || typeof block.name !== "string") return [];
    if (DELEGATING_TOOLS.includes(block.name)) delegated.add(block.id);
    return [callMessage(String(block.id), splitToolName(block.name).tool, block.input ?? {})];
  });
}

/** The entries of a Claude Code transcript as a conversation with true roles. */
export function transcriptMessages(entries: readonly JsonObject[]): JsonObject[] {
  const delegated = new Set<Json | undefined>();
  return withoutRewound(entries.filter(({ isSidechain }) => !isSidechain)).flatMap((entry) =>
    messagesOf(entry, delegated),
  );
}

/** The newest part of a transcript, within the server's limits. */
export async function readTranscript(path: string): Promise<JsonObject[]> {
  const log = new MessageLog();
  for (const message of transcriptMessages(await readEntries(path))) log.add(message);
  return log.all();
}
