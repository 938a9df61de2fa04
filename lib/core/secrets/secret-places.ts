import type { Json, JsonObject } from "@/lib/contract/json";
import { leavesOf, toPointer, type Leaf } from "@/lib/contract/pointer";
import type { ToolDefinition } from "@/lib/contract/tool";
import { labelsOf } from "../checklist/labels";
import { placesIn } from "../checklist/places";
import { readChecklist } from "../checklist/read-checklist";
import { covers, lineageOf } from "../pointers";
import { namedSchemasOf } from "../schema/keywords";
import { everyPart } from "../schema/parts";

function marksSecret(schema: JsonObject): boolean {
  const isLabelled = labelsOf(schema).some(({ kind }) => kind === "secret");
  return schema.writeOnly === true || schema.format === "password" || isLabelled;
}

/** For each place in a definition that declares a secret, the name of its field if it has one. */
export function secretMarksOf(definition: ToolDefinition): string[] {
  const { schema, secretFields } = readChecklist(definition);
  const names = (part: JsonObject): string[] =>
    schema.all.flatMap(({ properties }) =>
      namedSchemasOf(properties).flatMap(([name, own]) => (own === part ? name : [])),
    );
  return [...[secretFields].flat(), ...schema.all.filter(marksSecret).map((part) => names(part).join())];
}

export function declaresSecrets(definition: ToolDefinition): boolean {
  const { schema, secretFields } = readChecklist(definition);
  return secretFields.length > 0 || schema.all.some(marksSecret);
}

/** What makes a call's fields secret: its tool's definitions, and the pointers of the `secret` rules that cover it. */
export interface Secrecy {
  definitions: readonly ToolDefinition[];
  pointers: readonly string[];
}

/** Any branch of the schema counts, also one that the value does not fit: a mistyped password is still one. */
function declaredIn(definition: ToolDefinition, document: JsonObject): (pointer: string) => boolean {
  const checklist = readChecklist(definition);
  const { schema, secretFields } = checklist;
  if (secretFields === "all") return () => true;
  const placeAt = placesIn(checklist, document);
  const isMarked = (pointer: string): boolean =>
    everyPart(schema, [...placeAt(pointer).assigned.keys()]).some(marksSecret);
  return (pointer) =>
    secretFields.some((field) => covers(toPointer([field]), pointer)) || ["", ...lineageOf(pointer)].some(isMarked);
}

/** Says of a place in these arguments whether it is secret, whether or not a value is there. */
export function secretPlaces({ definitions, pointers }: Secrecy, document: JsonObject): (pointer: string) => boolean {
  const declared = definitions.filter(declaresSecrets).map((definition) => declaredIn(definition, document));
  return (pointer) => pointers.some((pattern) => covers(pattern, pointer)) || declared.some((test) => test(pointer));
}

/** The leaves of a value that is, or would be, at `slot`, by their pointers in the whole call. */
export function leavesAt(slot: string, value: Json | undefined): Leaf[] {
  return value === undefined ? [] : leavesOf(value).map((leaf) => ({ ...leaf, pointer: slot + leaf.pointer }));
}
