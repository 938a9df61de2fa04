import { basename, dirname, join } from "node:path";
import type { Json, JsonObject } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import { callMessage, MessageLog, resultMessage, textBlocks } from "@/lib/mcp/message-log";
import { splitToolName } from "../tool-name";
import { answersIn, ASKING_TOOL } from "./answers";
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

/** The calls so far, by id. */
type Uses = Map<Json | undefined, JsonObject>;

function resultsOf(block: JsonObject, entry: JsonObject, uses: Uses): JsonObject[] {
  const { name = "", input } = uses.get(block.tool_use_id) ?? {};
  if (name === ASKING_TOOL) return entry.isSidechain || block.is_error ? [] : answersIn(entry.toolUseResult, input);
  if (DELEGATING_TOOLS.includes(name)) return [];
  return [resultMessage(String(block.tool_use_id), resultOf(block.content), block.is_error === true)];
}

function messagesOf(entry: JsonObject, uses: Uses): JsonObject[] {
  const words = userWords(entry);
  if (words.length > 0) return [{ role: "user", content: words.map((text) => ({ type: "text", text })) }];
  return blocksOf(valueAt(entry, "/message/content")).flatMap((block) => {
    if (entry.type === "user" && block.type === "tool_result") return resultsOf(block, entry, uses);
    if (entry.type !== "assistant") return [];
    // The user does not see what a subagent says.
    if (block.type === "text") return entry.isSidechain ? [] : [{ role: "assistant", content: textBlocks([block]) }];
    if (block.type !== "tool_use" || typeof block.name !== "string") return [];
    uses.set(block.id, block);
    return [callMessage(String(block.id), splitToolName(block.name).tool, block.input ?? {})];
  });
}

/** In the order of their times, so that what the user types while a subagent works comes after what that has done. */
function merged(main: JsonObject[], subagent: JsonObject[]): JsonObject[] {
  const start = main.findIndex(({ timestamp = "" }) => String(timestamp) > String(subagent[0]?.timestamp ?? "~"));
  if (start < 0) return [...main, ...subagent];
  const since = [...main.slice(start), ...subagent];
  return [...main.slice(0, start), ...since.sort((a, b) => String(a.timestamp).localeCompare(String(b.timestamp)))];
}

/** The entries of a Claude Code transcript as a conversation with true roles, with those of the subagent that calls. */
export function transcriptMessages(entries: readonly JsonObject[], subagent: readonly JsonObject[] = []): JsonObject[] {
  const uses: Uses = new Map();
  const main = withoutRewound(entries.filter(({ isSidechain }) => !isSidechain));
  const own = subagent.map((entry) => ({ ...entry, isSidechain: true }));
  return merged(main, own).flatMap((entry) => messagesOf(entry, uses));
}

/** They are in the folder that is named after the transcript, or in the one that holds it. */
async function subagentEntries(path: string, agent: string): Promise<JsonObject[]> {
  const folders = [join(dirname(path), basename(path, ".jsonl")), dirname(path)];
  const files = folders.map((folder) => join(folder, "subagents", `agent-${agent}.jsonl`));
  return (await Promise.all(files.map(readEntries))).flat();
}

/** The newest part of a transcript, within the server's limits. */
export async function readTranscript(path: string, agent?: string | null): Promise<JsonObject[]> {
  const log = new MessageLog();
  const subagent = agent ? await subagentEntries(path, agent) : [];
  for (const message of transcriptMessages(await readEntries(path), subagent)) log.add(message);
  return log.all();
}
