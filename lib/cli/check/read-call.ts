import { z } from "zod";
import { isJsonObject, type Json } from "@/lib/contract/json";
import { LIMITS } from "@/lib/contract/limits";
import { toPointer } from "@/lib/contract/pointer";
import { submissionSchema } from "@/lib/contract/submission";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { Case } from "@/lib/core/case";
import { toolFault } from "@/lib/core/checklist/tool-fault";
import { newFacts } from "@/lib/core/new-facts";
import { jsonInText } from "@/lib/formats/json/json-in-text";
import { readJson } from "@/lib/formats/json/read-json";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { readTool } from "@/lib/formats/tools/read-tool";
import { InputError } from "./input-error";

const MAX_DEFINITIONS = 2_000;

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

/** The core caches what it compiles by identity, so equal definitions must be one object. */
const definitions = new Map<string, ToolDefinition | InputError>();

function compile(value: Json): ToolDefinition | InputError {
  const tool = readTool(value);
  if ("detail" in tool) return new InputError(`At /tool: ${tool.detail}`);
  const fault = toolFault(tool);
  return fault === null ? tool : new InputError(`At /tool: ${fault}`);
}

function readDefinition(value: Json | undefined): ToolDefinition {
  if (!isJsonObject(value)) {
    throw new InputError('At /tool: Expected a whole definition, as {"name", "description", "inputSchema"}.');
  }
  const text = JSON.stringify(value);
  const definition = definitions.get(text) ?? compile(value);
  if (definitions.size >= MAX_DEFINITIONS) definitions.clear();
  definitions.set(text, definition);
  if (definition instanceof InputError) throw definition;
  return definition;
}

/** OpenAI logs a call's arguments as a JSON string. */
function readArguments(value: Json | undefined): unknown {
  if (typeof value !== "string" || !value.trimStart().startsWith("{") || !isJsonObject(jsonInText(value))) return value;
  return (readJson(`{"arguments":${value}}`) as { arguments: Json }).arguments;
}

export function parseEntry(text: string): Json {
  if (Buffer.byteLength(text) > LIMITS.bodyBytes) {
    throw new InputError(`It is larger than ${LIMITS.bodyBytes / 2 ** 20} MiB, which a server would refuse too.`);
  }
  if (!text.isWellFormed()) throw new InputError("It holds bytes that are not UTF-8. Save the file as UTF-8.");
  return readJson(text);
}

/** Turns one logged call into what a judgement reads. With no `now` there is no clock. */
export function readCall(value: Json): Omit<Case, "rules"> {
  if (!isJsonObject(value)) throw new InputError("Expected an object with a tool and arguments.");
  const definition = readDefinition(value.tool);
  const parsed = callSchema.safeParse({ ...value, arguments: readArguments(value.arguments) });
  if (!parsed.success) {
    const faults = parsed.error.issues.slice(0, 3).map((issue) => `At ${toPointer(issue.path)}: ${issue.message}.`);
    throw new InputError(faults.join(" "));
  }
  const { messages, now: logged, ...submission } = parsed.data;
  const now = logged ? new Date(logged).toISOString() : null;
  const agent = typeof value.agent === "string" ? value.agent : null;
  return {
    facts: newFacts({ ...submission, tool: definition.name }, { agent, now }),
    tool: { provider: typeof value.provider === "string" ? value.provider : null, definition },
    conversation: readMessages(messages ?? []),
    now,
  };
}
