import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import type { InvalidTool, ToolDefinition } from "@/lib/contract/tool";
import { objectOf } from "../messages/piece";
import { fromGeminiSchema } from "./gemini-schema";

const MAX_NAME = 128;
const UNREADABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

function nameFault(name: string): string | null {
  if (name.length > MAX_NAME) return `Its name is longer than ${MAX_NAME} characters.`;
  if (name.search(UNREADABLE) >= 0) return "Its name holds a control or invisible character.";
  return name === name.trim() ? null : "Its name starts or ends with a space.";
}

function invalid(name: string, detail: string): InvalidTool {
  return { name: name.slice(0, MAX_NAME).replace(UNREADABLE, "\uFFFD"), detail };
}

function schemaOf(tool: JsonObject, isFunction: boolean): Json | undefined {
  const schema =
    tool.inputSchema ??
    tool.input_schema ??
    tool.parametersJsonSchema ??
    tool.parameters_json_schema ??
    tool.parameters;
  if (objectOf(schema).type === "OBJECT") return fromGeminiSchema(schema ?? null);
  // OpenAI leaves `parameters` out for a function that takes none.
  return schema ?? (isFunction ? { type: "object", properties: {} } : undefined);
}

function unwrapped(value: JsonObject): JsonObject {
  const { toolSpec } = value;
  if (isJsonObject(toolSpec)) return { ...toolSpec, inputSchema: objectOf(toolSpec.inputSchema).json ?? null };
  return isJsonObject(value.function) ? value.function : value;
}

/** Reads one tool of any known format. It checks the shape only, not that the schema compiles. */
export function readTool(value: Json): ToolDefinition | InvalidTool {
  if (!isJsonObject(value)) return invalid("", "A tool must be an object with a name and an input schema.");
  const tool = unwrapped(value);
  const { name, title, description, annotations, _meta } = tool;
  if (typeof name !== "string" || name === "") {
    const isBuiltIn = typeof value.type === "string" && value.type !== "function";
    return invalid("", isBuiltIn ? "It is not a function tool, so it has no schema to check." : "It has no name.");
  }
  const fault = nameFault(name);
  if (fault) return invalid(name, fault);

  const inputSchema = schemaOf(tool, value.type === "function");
  if (inputSchema === undefined) return invalid(name, "It has no inputSchema, input_schema or parameters.");
  if (!isJsonObject(inputSchema)) return invalid(name, "Its input schema must be a JSON Schema object.");
  // Labels stand in the description, so one that cannot be read must not be dropped quietly.
  if (typeof (description ?? "") !== "string") return invalid(name, "Its description must be a string.");
  if (!isJsonObject(annotations ?? {})) return invalid(name, "Its annotations must be an object.");
  if (!isJsonObject(_meta ?? {})) return invalid(name, "Its _meta must be an object.");

  return {
    name,
    ...(typeof title === "string" && { title }),
    ...(typeof description === "string" && { description }),
    inputSchema,
    ...(isJsonObject(annotations) && { annotations }),
    ...(isJsonObject(_meta) && { _meta }),
  };
}
