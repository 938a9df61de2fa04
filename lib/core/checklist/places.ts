import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { toSegments, valueAt } from "@/lib/contract/pointer";
import { parentOf } from "../pointers";
import { namedSchemasOf, propertyOf, schemasOf, textsOf } from "../schema/keywords";
import { addPart, partsFor, type Parts } from "../schema/parts";
import { matcherFor } from "../schema/pattern";
import { labelsOf, type Label } from "./labels";
import type { Checklist } from "./read-checklist";

/** What the checklist says of one place in the arguments, whether or not a value stands there. */
export interface Place {
  pointer: string;
  key: string;
  parent: Place | null;
  value: Json | undefined;
  inList: boolean;
  /** The subschemas that the parent gives it, and all that those bring in. */
  assigned: Parts;
  parts: Parts;
  labels: Label[];
  named: boolean;
  required: boolean;
  requiredByLabel: boolean;
  /** A `[confirm]` label stands at or above it. */
  confirmed: boolean;
}

export type PlaceAt = (pointer: string) => Place;

/** Reads a place when it is first asked for, so that a recursive schema is followed no further than the document. */
export function placesIn(checklist: Checklist, document: JsonObject): PlaceAt {
  const places = new Map([["", rootPlace(checklist, document)]]);
  const placeAt: PlaceAt = (pointer) => {
    const place = places.get(pointer) ?? childPlace(checklist, placeAt(parentOf(pointer)), pointer);
    places.set(pointer, place);
    return place;
  };
  return placeAt;
}

/** A `[required]` label asks for a value, also where the schema allows null or has an empty default. */
export function lacksLabelledValue({ requiredByLabel, value }: Place): boolean {
  return requiredByLabel && (value ?? "") === "";
}

function labelsIn(parts: Parts): Label[] {
  return [...parts.keys()].flatMap(labelsOf);
}

function rootPlace({ schema }: Checklist, value: JsonObject): Place {
  const assigned: Parts = new Map([[schema.root, "sure"]]);
  const parts = partsFor(schema, assigned, value);
  const labels = labelsIn(parts);
  const confirmed = labels.some((label) => label.kind === "confirm");
  const flags = { inList: false, named: true, required: true, requiredByLabel: false, confirmed };
  return { pointer: "", key: "", parent: null, value, assigned, parts, labels, ...flags };
}

function childPlace(checklist: Checklist, parent: Place, pointer: string): Place {
  const step = pointer.slice(parent.pointer.length);
  const [key = ""] = toSegments(step);
  const value = valueAt(parent.value, step);
  const inList = Array.isArray(parent.value);
  const assigned: Parts = new Map();
  let named = inList;
  let required = false;
  for (const [part, standing] of parent.parts) {
    const subschemas = inList ? itemSchemas(part, Number(key)) : propertySchemas(part, key);
    for (const subschema of subschemas) addPart(assigned, subschema, standing);
    const listed = !inList && textsOf(part.required).includes(key);
    named ||= listed || propertyOf(part, key) !== undefined;
    required ||= listed && standing === "sure";
  }

  const parts = partsFor(checklist.schema, assigned, value);
  // In `anyOf: [{description: "[required]"}, {type: "null"}]`, null must not escape the label.
  const labelled = value === null ? partsFor(checklist.schema, assigned, undefined) : parts;
  const labels = labelsIn(labelled);
  const isTop = parent.parent === null;
  const requiredByLabel = (isTop && checklist.requiredFields.includes(key)) || (!inList && hasRequiredLabel(labelled));
  const confirmed =
    parent.confirmed ||
    (isTop && checklist.confirmedFields.includes(key)) ||
    labels.some((label) => label.kind === "confirm");
  const flags = { named: named && parent.named, required: required || requiredByLabel, requiredByLabel, confirmed };
  return { pointer, key, parent, value, inList, assigned, parts, labels, ...flags };
}

function hasRequiredLabel(parts: Parts): boolean {
  return [...parts].some(
    ([part, standing]) => standing === "sure" && labelsOf(part).some((label) => label.kind === "required"),
  );
}

function itemSchemas(part: JsonObject, index: number): JsonObject[] {
  return schemasOf(schemasOf(part.prefixItems)[index] ?? part.items ?? part.unevaluatedItems);
}

function propertySchemas(part: JsonObject, key: string): JsonObject[] {
  const byPattern = namedSchemasOf(part.patternProperties).filter(([pattern]) => matcherFor(pattern)?.(key) ?? true);
  const subschemas = [...schemasOf(propertyOf(part, key)), ...byPattern.map(([, subschema]) => subschema)];
  if (subschemas.length > 0) return subschemas;
  return [part.additionalProperties, part.unevaluatedProperties].filter(isJsonObject);
}
