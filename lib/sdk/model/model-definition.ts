import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import type { ToolDefinition } from "@/lib/contract/tool";
import { ANNEX_FIELD, annexJsonSchema } from "./annex";
import { mapSchema } from "./map-schema";
import { PRINCIPLES } from "./principles";

export interface ModelDefinition {
  name: string;
  description: string;
  inputSchema: JsonObject;
}

/** The model must have a way to say "nothing", or it invents. It is still told which fields the call needs. */
function omittable({ required, ...schema }: JsonObject): JsonObject {
  if (Array.isArray(required) && required.length > 0) {
    const needed = `Needed before it can run: ${required.join(", ")}.`;
    schema.description = typeof schema.description === "string" ? `${schema.description} ${needed}` : needed;
  }
  // Without their required fields, the branches of a oneOf overlap.
  const { oneOf, ...rest } = schema;
  return oneOf === undefined || "anyOf" in rest ? schema : { ...rest, anyOf: oneOf };
}

function effectsLine(effects: Json | undefined): string {
  return Array.isArray(effects) ? `Effects: ${effects.join(", ")}.` : "";
}

/** The definition that the model sees. In shadow mode the tool runs on the draft, so only the annex is added. */
export function modelDefinition(
  tool: ToolDefinition,
  { shadow = false, remember = false }: { shadow?: boolean; remember?: boolean } = {},
): ModelDefinition {
  const schema = shadow ? tool.inputSchema : mapSchema(tool.inputSchema, omittable);
  const properties = isJsonObject(schema.properties) ? schema.properties : {};
  if (ANNEX_FIELD in properties) {
    throw new TypeError(`The tool ${tool.name} has a field named "${ANNEX_FIELD}", which the guard needs for itself.`);
  }
  const paragraphs = [tool.description, effectsLine(tool._meta?.["paraaf/effects"]), shadow ? "" : PRINCIPLES];
  return {
    name: tool.name,
    description: paragraphs.filter(Boolean).join("\n\n"),
    inputSchema: { ...schema, type: "object", properties: { ...properties, [ANNEX_FIELD]: annexJsonSchema(remember) } },
  };
}
