import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import { isJsonObject, sameJson, type Json, type JsonObject } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import type { CallResult } from "@/lib/sdk/index";
import { textBlocks } from "../message-log";
import type { OpenCall } from "./open-calls";

/** Some clients show a model only the structured half of a result, so a note must stand in both. */
const NOTE_FIELD = "paraaf_note";

function takesNote({ outputSchema, annotations }: Tool): boolean {
  return outputSchema === undefined || (outputSchema.type === "object" && annotations?.readOnlyHint !== true);
}

/** The tool as the client sees it. The gateway runs no call as a task. */
export function offeredTool({ execution, ...tool }: Tool): Tool {
  const { outputSchema } = tool;
  if (!outputSchema || !takesNote(tool)) return tool;
  const properties = { ...(outputSchema.properties as JsonObject | undefined), [NOTE_FIELD]: { type: "string" } };
  return { ...tool, outputSchema: { ...outputSchema, properties } };
}

/** The part of a result that can be a source. */
export function readable({ content, structuredContent, isError = false }: CallToolResult): JsonObject {
  const structured = structuredContent !== undefined && { structuredContent: structuredContent as Json };
  return { content: textBlocks(content), ...structured, isError };
}

export function errorResult(text: string): CallToolResult {
  return { isError: true, content: [{ type: "text", text }] };
}

function formNote({ execution, draft }: OpenCall): string | null {
  const changes = execution.slots
    .filter(({ kind, source, answeredBy }) => kind === "value" && source === "user_answer" && !answeredBy)
    .filter(({ id, value }) => !sameJson(value, valueAt(draft, id)))
    .map(({ id, value }) => `${id} = ${JSON.stringify(value)}`);
  if (changes.length === 0) return null;
  return `The user filled in a form, and the call ran with ${changes.join(", ")}. That is final: do not send your draft again.`;
}

/** The one result that the model gets, however the call ended. */
export function toolResult(tool: Tool, call: OpenCall, ending: CallResult<CallToolResult>): CallToolResult {
  if (ending.kind === "not_run" || ending.kind === "threw" || !call.result) return errorResult(ending.text);
  const { content, structuredContent } = call.result;
  const note = [ending.note, formNote(call)].filter(Boolean).join(" ");
  if (note === "") return call.result;
  const noted = takesNote(tool) ? { [NOTE_FIELD]: note } : {};
  return {
    ...call.result,
    content: [...content, { type: "text", text: note }],
    ...(isJsonObject(structuredContent) && { structuredContent: { ...structuredContent, ...noted } }),
  };
}
