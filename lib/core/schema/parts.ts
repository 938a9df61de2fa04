import { isJsonObject, sameJson, type Json, type JsonObject } from "@/lib/contract/json";
import { branchesOf, conditionalsOf, namedSchemasOf, propertyOf, schemasOf, textsOf } from "./keywords";
import type { Schema } from "./read-schema";

/**
 * How surely a subschema applies to a value, surest first. Of a union, the branch that fits best is `sure`, and any
 * other that could fit is a `rival`: its labels still count, so that a wrong pick here lifts no confirmation.
 */
const STANDINGS = ["sure", "conditional", "rival"] as const;
export type Standing = (typeof STANDINGS)[number];

export type Parts = Map<JsonObject, Standing>;

function weakest(a: Standing, b: Standing): Standing {
  return STANDINGS.indexOf(a) > STANDINGS.indexOf(b) ? a : b;
}

/** False if it was already there, as surely. */
export function addPart(parts: Parts, part: JsonObject, standing: Standing): boolean {
  const known = parts.get(part);
  if (known !== undefined && weakest(known, standing) === standing) return false;
  parts.set(part, standing);
  return true;
}

/** The given subschemas, and all that they bring in by `$ref` and `allOf`. */
export function flatten(schema: Schema, subschemas: Iterable<JsonObject>): JsonObject[] {
  const found = new Set(subschemas);
  for (const part of found) for (const next of includedBy(schema, part)) found.add(next);
  return [...found];
}

/** The given subschemas, and all that could bear on the same value: every branch and every conditional. */
export function everyPart(schema: Schema, subschemas: Iterable<JsonObject>): JsonObject[] {
  const found = new Set(subschemas);
  for (const part of found) {
    for (const next of [...includedBy(schema, part), ...branchesOf(part), ...conditionalsOf(part)]) found.add(next);
  }
  return [...found];
}

function includedBy({ targets }: Schema, part: JsonObject): JsonObject[] {
  return [...schemasOf(targets.get(String(part.$ref))), ...schemasOf(part.allOf)];
}

/** All subschemas that bear on a value, given those that its parent assigns to it. */
export function partsFor(schema: Schema, assigned: Parts, value: Json | undefined): Parts {
  const parts: Parts = new Map();
  const queue = [...assigned];
  for (const [part, standing] of queue) {
    if (!addPart(parts, part, standing)) continue;
    for (const next of includedBy(schema, part)) queue.push([next, standing]);
    for (const next of conditionalsOf(part)) queue.push([next, weakest(standing, "conditional")]);
    for (const union of [part.anyOf, part.oneOf]) {
      const branches = rankBranches(schema, schemasOf(union), value);
      branches.forEach((branch, rank) => queue.push([branch, rank === 0 ? standing : "rival"]));
    }
  }
  return parts;
}

/** The branches that could fit, best first; all of them if none could. */
function rankBranches(schema: Schema, branches: JsonObject[], value: Json | undefined): JsonObject[] {
  const candidates = branches.map((branch) => ({ branch, parts: flatten(schema, [branch]) }));
  const ofItsType = candidates.filter(({ parts }) => parts.every((part) => allowsType(part, value)));
  const ofItsKind = ofItsType.filter(({ parts }) => parts.every((part) => allowsTags(schema, part, value)));
  return ([ofItsKind, ofItsType].find((list) => list.length > 0) ?? candidates)
    .map(({ branch, parts }) => ({ branch, fit: fitOf(parts, value) }))
    .sort((a, b) => b.fit - a.fit)
    .map(({ branch }) => branch);
}

function allowsType(part: JsonObject, value: Json | undefined): boolean {
  const types = textsOf(part.type);
  if (types.length === 0) return true;
  if (value === undefined) return types.some((type) => type !== "null");
  if (Number.isInteger(value) && types.includes("integer")) return true;
  return types.includes(value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
}

/** Whether the fields that tell a union's branches apart, such as `type: {const: "card"}`, agree with the value. */
function allowsTags(schema: Schema, part: JsonObject, value: Json | undefined): boolean {
  if (!isJsonObject(value)) return true;
  return namedSchemasOf(part.properties)
    .filter(([name]) => Object.hasOwn(value, name))
    .every(([name, property]) =>
      flatten(schema, [property]).every((tag) => {
        const allowed = tag.const === undefined ? tag.enum : [tag.const];
        return !Array.isArray(allowed) || allowed.some((member) => sameJson(member, value[name]));
      }),
    );
}

function fitOf(parts: JsonObject[], value: Json | undefined): number {
  if (!isJsonObject(value)) return 0;
  const named = Object.keys(value).filter((name) => parts.some((part) => propertyOf(part, name) !== undefined));
  const lacking = parts.flatMap((part) => textsOf(part.required)).filter((name) => !Object.hasOwn(value, name));
  const isUnionItself = parts.some((part) => branchesOf(part).length > 0);
  return named.length - lacking.length + (isUnionItself ? 0.5 : 0);
}
