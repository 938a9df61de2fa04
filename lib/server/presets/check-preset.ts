import type { Json, JsonObject } from "@/lib/contract/json";
import { LIMITS } from "@/lib/contract/limits";
import { toSegments } from "@/lib/contract/pointer";
import type { ToolDefinition } from "@/lib/contract/tool";
import { checkArguments } from "@/lib/core/checklist/check-arguments";
import { placesIn, type Place, type PlaceAt } from "@/lib/core/checklist/places";
import { propertyNamesOf } from "@/lib/core/schema/keywords";
import { readChecklist } from "@/lib/core/checklist/read-checklist";
import { isAtOrUnder } from "@/lib/core/pointers";
import { invalidAt } from "../validate";

/** Arguments that hold nothing but this value. A segment of digits can be a place in a list, or a key. */
export function holding(slot: string, value: Json, digits: "index" | "key"): JsonObject {
  return toSegments(slot).reduceRight<Json>((inner, segment, depth) => {
    const isIndex = digits === "index" && depth > 0 && /^(0|[1-9]\d{0,2})$/.test(segment);
    return isIndex ? [...Array<Json>(Number(segment)).fill(null), inner] : { [segment]: inner };
  }, value) as JsonObject;
}

/** The schema names it, or says what such a field must look like. */
function isKnown(place: Place): boolean {
  return place.assigned.size > 0 || (place.named && !place.inList);
}

function lacking(name: string, slot: string, placeAt: PlaceAt): string {
  const fields = [...propertyNamesOf(placeAt("").parts.keys())].map((field) => `/${field}`);
  const named = fields.length === 0 ? "" : ` It has ${fields.slice(0, 20).join(", ")}.`;
  return `The tool ${name} has no field ${slot}.${named}`;
}

/** Refuses a preset that could never fill its slot. */
export function checkPreset(definition: ToolDefinition, slot: string, value: Json): void {
  if (toSegments(slot).length > LIMITS.depth) throw invalidAt("/slot", `It is more than ${LIMITS.depth} levels deep.`);
  const checklist = readChecklist(definition);
  const asKeys = placesIn(checklist, holding(slot, value, "key"));
  const placeAt = [placesIn(checklist, holding(slot, value, "index")), asKeys].find((at) => isKnown(at(slot)));
  if (!placeAt) throw invalidAt("/slot", lacking(definition.name, slot, asKeys));

  const fault = checkArguments(checklist, placeAt).faults.find(({ pointer }) => isAtOrUnder(pointer, slot));
  if (fault) throw invalidAt("/value", `By the tool's schema, ${fault.pointer} ${fault.detail}.`);
}
