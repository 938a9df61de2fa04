import type { JsonObject } from "@/lib/contract/json";
import { rememberByText } from "../remember";
import { compileValidator, type Validator } from "../schema/compile-validator";
import { textsOf } from "../schema/keywords";
import { readSchema, type Schema } from "../schema/read-schema";
import { SchemaFault } from "../schema/schema-fault";

export interface CompiledSchema {
  schema: Schema;
  validate: Validator;
  /** Why the schema cannot be used. Nothing is valid by such a schema. */
  fault: string | null;
}

const SHAPES = ["properties", "additionalProperties", "patternProperties", "$ref", "allOf", "anyOf", "oneOf"];
const NOTES = ["$schema", "$id", "$comment", "title", "description", "required"];

// By text, because a log holds a new copy of the same definition on every line.
const compileText = rememberByText(500, (text): CompiledSchema => {
  try {
    const source = JSON.parse(text) as JsonObject;
    checkDescribesObject(source);
    const schema = readSchema(source);
    return { schema, validate: compileValidator(schema), fault: null };
  } catch (error) {
    const message = error instanceof RangeError ? "it is too large to compile" : (error as Error).message;
    return {
      schema: readSchema({}),
      validate: () => ({ errors: null, unchecked: new Set() }),
      fault: error instanceof SchemaFault ? message : `inputSchema cannot be used: ${message}`,
    };
  }
});

export function compileSchema(source: JsonObject): CompiledSchema {
  return compileText(JSON.stringify(source));
}

function checkDescribesObject(source: JsonObject): void {
  const keywords = Object.keys(source);
  const looksLikeSchema = keywords.some((key) => SHAPES.includes(key)) || keywords.every((key) => NOTES.includes(key));
  if (source.type === undefined ? looksLikeSchema : textsOf(source.type).includes("object")) return;
  throw new SchemaFault("", 'must describe an object: give it "type": "object", with its fields under "properties"');
}
