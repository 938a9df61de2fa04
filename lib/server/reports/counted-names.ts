import type { JsonObject } from "@/lib/contract/json";
import { UNNAMED } from "@/lib/contract/report";
import type { ToolDefinition } from "@/lib/contract/tool";
import { placesIn, type PlaceAt } from "@/lib/core/checklist/places";
import { readChecklist, UNLISTED } from "@/lib/core/checklist/read-checklist";
import { isPointer, lineageOf } from "@/lib/core/pointers";

/** A recursive schema names endlessly many places. */
const DEEPEST = 4;
/** PostgreSQL refuses an index entry of more than about 2,700 bytes. */
const LONGEST = 128;

export function clipped(name: string): string {
  return name.length > LONGEST ? `${name.slice(0, LONGEST).toWellFormed()}…` : name;
}

function countedPointer(placeAt: PlaceAt, pointer: string): string {
  let name = "";
  for (const above of lineageOf(pointer).reverse().slice(0, DEEPEST)) {
    const { named, inList } = placeAt(above);
    if (!named) return `${name}/${UNNAMED}`;
    name += inList ? "/*" : above.slice(above.lastIndexOf("/"));
  }
  return name;
}

/** Gives the name under which a slot is counted: the same for every item of a list, and free of the model's words. */
export function slotNamer(definition: ToolDefinition | undefined, draft: JsonObject): (slot: string) => string {
  let placeAt: PlaceAt | undefined;
  return (slot) => {
    if (!isPointer(slot)) return clipped(slot.replace(/^(condition:intent)-\d+$/, "$1-*"));
    placeAt ??= placesIn(readChecklist(definition ?? UNLISTED), draft);
    return clipped(countedPointer(placeAt, slot));
  };
}
