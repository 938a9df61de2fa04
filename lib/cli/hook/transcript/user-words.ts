import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import { textBlocks } from "@/lib/mcp/message-log";

// Claude Code stores much under the user's role that the user never typed.

const INJECTED_MARKS = [
  ...["isMeta", "isSidechain", "isSynthetic", "isCompactSummary", "isVisibleInTranscriptOnly"],
  ...["toolUseResult", "sourceToolUseID", "planContent", "client_composed"],
];

const INJECTED_OPENINGS = [
  /^\[Request interrupted/,
  /^Caveat: The messages below/,
  /^This session is being continued/,
  /^Base directory for this skill/,
  /^Implement the following plan/,
  /^\S{1,200} hook (?:feedback|success|error|blocking|additional|stopped)/i,
];

/** Its wrappers have names such as system-reminder and ide_selection. Matching the form also catches new ones. */
const WRAPPER = /<(\/?)((?:[a-z]{1,30}[-_]){1,5}[a-z]{1,30}|channel|tick)(?=[\s>])/g;

/** From the first wrapper to the end of the last, so that a closing tag in wrapped text frees nothing. */
function outsideWrappers(text: string): string[] {
  const tags = [...text.matchAll(WRAPPER)];
  const [first] = tags;
  const last = tags.at(-1);
  if (!first || !last) return [text];
  const before = first[1] ? "" : text.slice(0, first.index);
  const isClosed = last[1] && tags.some((tag) => tag[1] && tag[2] === first[2]);
  const end = isClosed ? text.indexOf(">", last.index) : -1;
  return [before, end < 0 ? "" : text.slice(end + 1)];
}

/** Of a slash command, the user typed only what follows its name. */
function commandArguments(text: string): string | null {
  const head = /^(?:<command-(name|message)>[^<]*<\/command-\1>\s*){1,2}<command-args>([^<]*)<\/command-args>$/;
  return head.exec(text)?.[2] ?? null;
}

function isFromPerson(holder: JsonObject): boolean {
  const origin = valueAt(holder, "/origin/kind") ?? holder.origin ?? "human";
  return origin === "human" && holder.promptSource !== "system" && !INJECTED_MARKS.some((mark) => holder[mark]);
}

/** A prompt that is typed while the model works is stored as an attachment. */
function promptOf(entry: JsonObject): Json | undefined {
  if (!isFromPerson(entry)) return undefined;
  if (entry.type === "user") return valueAt(entry, "/message/content");
  const { attachment } = entry;
  const isQueued = isJsonObject(attachment) && attachment.type === "queued_command";
  return isQueued && attachment.commandMode === "prompt" && isFromPerson(attachment) ? attachment.prompt : undefined;
}

export function blocksOf(content: Json | undefined): JsonObject[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.filter(isJsonObject) : [];
}

/** The pieces of an entry that the user wrote. In doubt, a piece is left out: that holds a call, and runs none. */
export function userWords(entry: JsonObject): string[] {
  const blocks = blocksOf(promptOf(entry));
  if (blocks.some(({ type }) => type === "tool_result")) return [];
  return textBlocks(blocks)
    .map(({ text }) => text.trim())
    .filter((text) => !INJECTED_OPENINGS.some((opening) => opening.test(text)))
    .flatMap((text) => commandArguments(text) ?? outsideWrappers(text))
    .map((text) => text.trim())
    .filter((text) => text !== "");
}
