import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { childPointer } from "@/lib/contract/pointer";
import { fieldAt } from "../checklist/field-at";
import { placesIn, type Place } from "../checklist/places";
import type { Checklist } from "../checklist/read-checklist";
import { keyOfNumeral } from "../lookup/numbers/decimal";
import { toSearchValue } from "../lookup/search-value";
import { ungrouped } from "../lookup/spellings/groups";
import { foldValue } from "../lookup/text/fold";
import { covers } from "../pointers";
import { propertyNamesOf } from "../schema/keywords";

/** Arguments with each value in one spelling, each default filled in, and nothing that is empty. */
export type Fields = string | Fields[] | Map<string, Fields>;

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)$/;
/** A longer text is a document, of which nobody changes only the case. */
const MAX_RESPELT = 2_000;

function spellingOf(checklist: Checklist, place: Place, value: string | number | boolean): string {
  const text = String(value).trim();
  const numeral = keyOfNumeral(text);
  if (numeral !== null || text.length > MAX_RESPELT) return numeral ?? text;
  if (INSTANT.test(text) && !Number.isNaN(Date.parse(text))) return new Date(text).toISOString();
  const { caseMatters, name, about } = toSearchValue(text, fieldAt(checklist, place));
  return caseMatters ? text : (ungrouped(text, `${name} ${about}`) ?? foldValue(text));
}

/** `leftOut` holds pointers as a rule writes them. */
export function fieldsOf(checklist: Checklist, args: JsonObject, leftOut: readonly string[]): Fields {
  const placeAt = placesIn(checklist, args);
  const read = (pointer: string, given: Json | undefined): Fields | undefined => {
    if (leftOut.some((pattern) => covers(pattern, pointer))) return undefined;
    const place = placeAt(pointer);
    const value = given === undefined || given === null || given === "" ? defaultAt(checklist, place) : given;
    if (Array.isArray(value)) {
      const items = value.map((item, index) => read(childPointer(pointer, index), item));
      const kept = items.filter((item) => item !== undefined);
      return kept.length === 0 ? undefined : kept;
    }
    if (!isJsonObject(value)) return value === null ? undefined : spellingOf(checklist, place, value) || undefined;
    // A default is not searched for more defaults, since a schema may refer to itself.
    const declared = value === place.value ? propertyNamesOf(place.parts.keys()) : [];
    const fields = new Map<string, Fields>();
    for (const name of new Set([...Object.keys(value), ...declared])) {
      const field = read(childPointer(pointer, name), Object.hasOwn(value, name) ? value[name] : undefined);
      if (field !== undefined) fields.set(name, field);
    }
    return fields.size === 0 ? undefined : fields;
  };
  return read("", args) ?? new Map();
}

function defaultAt(checklist: Checklist, place: Place): Json {
  return place.inList ? null : (fieldAt(checklist, place).schema.default ?? null);
}

/** Whether all of `part` appears in `whole`. A list's order does not count, and one item is as good as a list of it. */
export function isWithin(part: Fields, whole: Fields | undefined): boolean {
  if (Array.isArray(part)) return part.every((item) => isWithin(item, whole));
  if (Array.isArray(whole)) return whole.some((item) => isWithin(part, item));
  if (typeof part === "string") return part === whole;
  return whole instanceof Map && [...part].every(([name, field]) => isWithin(field, whole.get(name)));
}
