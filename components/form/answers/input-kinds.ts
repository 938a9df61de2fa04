import { isLongText } from "@/components/values/value";
import type { Field } from "@/lib/contract/form";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";

/** A list has one item a line; JSON takes whatever the others cannot. */
export type InputKind = "choice" | "line" | "text" | "number" | "date" | "instant" | "list" | "numbers" | "json";

export interface Inputs {
  /** Never empty. With several, the person picks; the first fits the draft best. */
  kinds: InputKind[];
  choices: Json[];
}

const PROSE_NAME = /body|content|text|message|description|comment|summary|script|query/i;

/** The inputs that fit a field's schema, through `oneOf`, `anyOf` and lists of types. */
export function inputsFor(field: Field | undefined, draft: Json | undefined): Inputs {
  const isProse = isLongText(draft) || (draft === undefined && PROSE_NAME.test(field?.name ?? ""));
  const choices: Json[] = [];
  const kinds = new Set<InputKind>();

  for (const branch of branchesOf(field?.schema ?? {})) {
    const listed = branch.const === undefined ? branch.enum : [branch.const];
    if (Array.isArray(listed)) choices.push(...listed);
    else {
      for (const type of typesOf(branch)) {
        if (type === "boolean") choices.push(true, false);
        else if (type !== "null") kinds.add(kindOf(type, branch, isProse));
        else if (field?.required) choices.push(null);
      }
    }
  }
  const all: InputKind[] = [...kinds, ...(choices.length > 0 ? (["choice"] as const) : [])];
  const fitting = all.filter((kind) => (kind === "choice" ? choices.includes(draft as Json) : holds(kind, draft)));
  return { kinds: all.length > 0 ? [...new Set([...fitting, ...all])] : ["json"], choices: [...new Set(choices)] };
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
  return ["string", "number", "object"];
}

function kindOf(type: Json, schema: JsonObject, isProse: boolean): InputKind {
  if (type === "number" || type === "integer") return "number";
  if (type === "string") {
    if (schema.format === "date") return "date";
    if (schema.format === "date-time") return "instant";
    return isProse ? "text" : "line";
  }
  const itemType = type === "array" && isJsonObject(schema.items) ? schema.items.type : undefined;
  if (itemType === "string") return "list";
  return itemType === "number" || itemType === "integer" ? "numbers" : "json";
}

function holds(kind: InputKind, value: Json | undefined): boolean {
  if (typeof value === "string") return ["line", "text", "date", "instant"].includes(kind);
  if (typeof value === "number") return kind === "number";
  return value !== undefined && ["list", "numbers", "json"].includes(kind);
}
