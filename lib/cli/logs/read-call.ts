import { z } from "zod";
import type { Conversation } from "@/lib/contract/conversation";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { toPointer } from "@/lib/contract/pointer";
import { submissionSchema } from "@/lib/contract/submission";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { Case } from "@/lib/core/case";
import { newFacts } from "@/lib/core/new-facts";
import { jsonInText } from "@/lib/formats/json/json-in-text";
import { readJson } from "@/lib/formats/json/read-json";
import { unbatched } from "@/lib/formats/logs/exchange";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { InputError } from "../check/input-error";
import { definitionOf, NO_TOOLS, toolSetOf, type ToolSet } from "./tool-set";

/** All that a judgement reads, but for the rules. */
export type Call = Omit<Case, "rules">;

const instantSchema = z.iso.datetime({
  offset: true,
  error: 'Expected an instant with its zone, as "2027-02-10T09:00:00Z"',
});

/** Python and SQL print a space for the T, and an offset as +0100 or +01. */
function isoSpelling(value: unknown): unknown {
  const parts =
    typeof value === "string" && /^(\d{4}-\d\d-\d\d)[T ]([\d:.]+) ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)$/.exec(value);
  if (!parts) return value;
  const [, date, time, hours = "+00", minutes = "00"] = parts;
  return `${date}T${time}${hours}:${minutes}`;
}

// Unlike a submission it is not strict, because logs hold more than the call.
const callSchema = z.object({
  ...submissionSchema.omit({ tool: true, shadow: true, conversation: true }).shape,
  now: z.preprocess(isoSpelling, instantSchema).nullish(),
});

/** The definitions in a log, with those of `--tools` over them: that file is where labels are tried out. */
export function withLogged(given: ToolSet, logged: Json | undefined): ToolSet {
  return new Map([...(toolSetOf(logged) ?? NO_TOOLS), ...given]);
}

/** Null for a tool that is not among the definitions, which is judged as a server would: it is unknown. */
function definitionFor(tool: Json | undefined, tools: ToolSet): ToolDefinition | null {
  if (!isJsonObject(tool) && (typeof tool !== "string" || tools.size === 0)) {
    const advice = typeof tool === "string" ? ` The log has none of ${tool}: name a list with --tools FILE.` : "";
    throw new InputError(`At /tool: Expected a whole definition, as {"name", "description", "inputSchema"}.${advice}`);
  }
  const definition = typeof tool === "string" ? tools.get(tool) : definitionOf(tool);
  if (definition && "detail" in definition) throw new InputError(`At /tool: ${definition.detail}`);
  return definition ?? null;
}

/** OpenAI logs a call's arguments as a JSON string. */
function readArguments(value: Json | undefined): unknown {
  if (typeof value !== "string" || !value.trimStart().startsWith("{") || !isJsonObject(jsonInText(value))) return value;
  return (readJson(`{"arguments":${value}}`) as { arguments: Json }).arguments;
}

/** Turns one logged call into what a judgement reads. With no `now` there is no clock. */
export function readCall(line: JsonObject, tools: ToolSet, conversation?: Conversation): Call {
  const definition = definitionFor(line.tool, tools);
  const parsed = callSchema.safeParse({
    ...line,
    arguments: readArguments(line.arguments),
    messages: unbatched(line.messages),
  });
  if (!parsed.success) {
    const faults = parsed.error.issues.slice(0, 3).map((issue) => `At ${toPointer(issue.path)}: ${issue.message}.`);
    throw new InputError(faults.join(" "));
  }
  const { messages, now: logged, ...submission } = parsed.data;
  const now = logged ? new Date(logged).toISOString() : null;
  const agent = typeof line.agent === "string" ? line.agent : null;
  return {
    facts: newFacts({ ...submission, tool: definition?.name ?? String(line.tool) }, { agent, now }),
    tool: definition && { provider: typeof line.provider === "string" ? line.provider : null, definition },
    conversation: conversation ?? readMessages(messages ?? []),
    now,
  };
}
