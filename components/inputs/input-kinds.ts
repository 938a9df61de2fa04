import { isLongText } from "@/components/values/is-long-text";
import type { Field } from "@/lib/contract/form";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";

/** The inputs whose content is one text. */
export type TextKind = "choice" | "line" | "text" | "number" | "date" | "instant";

/** An object is a `record` of fields, and a list is `rows`. */
export type InputKind = TextKind | "record" | "rows";

/** What an input needs to know of a field, or of a part of one. */
export type Shape = Pick<Field, "name" | "schema" | "required"> & { secret?: boolean };

export interface Input {
  kind: InputKind;
  /** The branch of the field's schema that it answers. */
  schema: JsonObject;
  choices: Json[];
}

const PROSE_NAME = /body|content|text|message|description|comment|summary|script|query/i;
const ANY_TYPE = ["string", "number", "object", "array", "boolean", "null"];

/**
 * The inputs that fit a field's schema, through `oneOf`, `anyOf` and lists of types. With several, the person picks;
 * the first fits best with `like`, the value or the draft.
 */
export function inputsFor(shape: Shape, like?: Json): [Input, ...Input[]] {
  const isProse = isLongText(like) || (like === undefined && PROSE_NAME.test(shape.name));
  const choices = new Set<Json>();
  const inputs: Input[] = [];

  for (const schema of branchesOf(shape.schema)) {
    const listed = schema.const === undefined ? schema.enum : [schema.const];
    if (Array.isArray(listed)) listed.forEach((member) => choices.add(member));
    for (const type of Array.isArray(listed) ? [] : typesOf(schema)) {
      const kind = kindOf(type, schema, isProse);
      if (type === "boolean") choices.add(true).add(false);
      else if (type === "null") {
        if (shape.required) choices.add(null);
      } else if (kind === "record" || !inputs.some((input) => input.kind === kind)) {
        inputs.push({ kind, schema, choices: [] });
      }
    }
  }
  if (choices.size > 0) inputs.push({ kind: "choice", schema: {}, choices: [...choices] });
  const [first, ...others] = inputs.sort((a, b) => fitOf(b, like) - fitOf(a, like));
  return [first ?? { kind: "line", schema: {}, choices: [] }, ...others];
}

/** A field inside a value that is still to be typed has no slot yet, so only its schema says. */
export function isSecret({ secret = false, schema }: Shape): boolean {
  return secret || schema.writeOnly === true || schema.format === "password";
}

/** The fields that an object's schema names, the required ones first. */
export function fieldsOf({ properties, required }: JsonObject): Shape[] {
  const named = isJsonObject(properties) ? properties : {};
  const needed = Array.isArray(required) ? required.map(String) : [];
  return [...new Set([...needed, ...Object.keys(named)])].map((name) => ({
    name,
    schema: schemaIn(Object.hasOwn(named, name) ? named[name] : undefined),
    required: needed.includes(name),
  }));
}

/** The shape of a field that the person names, or null if the object takes none. */
export function extraFieldOf(schema: JsonObject): Shape | null {
  const { additionalProperties = fieldsOf(schema).length === 0 } = schema;
  return additionalProperties === false ? null : { name: "", schema: schemaIn(additionalProperties), required: true };
}

export function rowOf(list: Pick<Shape, "name" | "schema">, index: number): Shape {
  const { prefixItems, items } = list.schema;
  const own = Array.isArray(prefixItems) ? prefixItems[index] : undefined;
  return { name: list.name, schema: schemaIn(own ?? items), required: true };
}

function schemaIn(value: Json | undefined): JsonObject {
  return isJsonObject(value) ? value : {};
}

function branchesOf(schema: JsonObject): JsonObject[] {
  const { oneOf, anyOf, ...shared } = schema;
  const branches = oneOf ?? anyOf;
  if (!Array.isArray(branches)) return [schema];
  return branches.filter(isJsonObject).flatMap((branch) => branchesOf({ ...shared, ...branch }));
}

function typesOf(schema: JsonObject): Json[] {
  if (schema.type !== undefined) return [schema.type].flat();
  if (schema.properties !== undefined) return ["object"];
  return schema.items === undefined ? ANY_TYPE : ["array"];
}

function kindOf(type: Json, schema: JsonObject, isProse: boolean): InputKind {
  if (type === "number" || type === "integer") return "number";
  if (type === "object") return "record";
  if (type === "array") return "rows";
  if (schema.format === "date") return "date";
  if (schema.format === "date-time") return "instant";
  return isProse ? "text" : "line";
}

/** 0 if the input cannot hold the value. Of several kinds of record, the one that names most of its fields fits best. */
function fitOf({ kind, schema, choices }: Input, value: Json | undefined): number {
  if (value === undefined) return 0;
  if (kind === "choice") return choices.includes(value) ? 2 : 0;
  if (Array.isArray(value)) return Number(kind === "rows");
  if (isJsonObject(value)) {
    return kind === "record" ? 1 + fieldsOf(schema).filter(({ name }) => Object.hasOwn(value, name)).length : 0;
  }
  if (typeof value === "number") return Number(kind === "number");
  return Number(typeof value === "string" && ["line", "text", "date", "instant"].includes(kind));
}
