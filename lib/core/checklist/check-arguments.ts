import type { ErrorObject } from "ajv";
import { isJsonObject, type JsonObject } from "@/lib/contract/json";
import { childPointer } from "@/lib/contract/pointer";
import { lineageOf } from "../pointers";
import { propertyNamesOf } from "../schema/keywords";
import { textsOfKind } from "./labels";
import { lacksLabelledValue, type Place, type PlaceAt } from "./places";
import type { Checklist } from "./read-checklist";

export interface ArgumentFault {
  /** Empty where the arguments fail as a whole. */
  pointer: string;
  detail: string;
  missing: boolean;
  /** The schema's keyword that was broken, and the bound, type or format that it gives. */
  breach?: { check: string; limit: string | number };
}

export interface ArgumentCheck {
  faults: ArgumentFault[];
  /** The values and keys that met a pattern which cannot be run safely. */
  unchecked: ReadonlySet<string>;
  /** The texts of the `[notice]` labels on the fields that these arguments have or could have. */
  notices: ReadonlySet<string>;
}

/** They only repeat what a subschema reported. */
const SUMMARIES = new Set(["anyOf", "oneOf", "if"]);

/** Checks arguments against the schema and the labels on its fields. Invalid arguments always give a fault. */
export function checkArguments(checklist: Checklist, placeAt: PlaceAt): ArgumentCheck {
  const { errors, unchecked } = checklist.validate(placeAt("").value as JsonObject);
  const faults = mostTelling(errors ?? [], placeAt).map(toFault);
  if (errors === null || (errors.length > 0 && faults.length === 0)) {
    const why = checklist.fault ?? (errors === null ? "the check takes too many steps" : "they fit none of its forms");
    faults.push({ pointer: "", detail: `cannot be shown to fit the schema: ${why}`, missing: false });
  }

  const places = checklist.labelsFields ? placesUnder(placeAt(""), placeAt) : [];
  for (const { pointer } of places.filter(lacksLabelledValue)) {
    faults.push({ pointer, detail: "is required", missing: true });
  }
  return { faults, unchecked, notices: new Set(places.flatMap((place) => textsOfKind(place.labels, "notice"))) };
}

/** Of a union that fails, Ajv reports every branch. Only the one that fits best says what to mend. */
function mostTelling(errors: ErrorObject[], placeAt: PlaceAt): ErrorObject[] {
  const applying = errors.filter((error) => {
    const standing = placeAt(error.instancePath).parts.get(error.parentSchema as JsonObject);
    return standing === "sure" || standing === "conditional";
  });
  const specific = applying.filter((error) => !SUMMARIES.has(error.keyword));
  const explained = new Set(specific.flatMap((error) => [...lineageOf(error.instancePath), ""]));
  return applying.filter((error) => !SUMMARIES.has(error.keyword) || !explained.has(error.instancePath));
}

function toFault({ instancePath, keyword, params, message }: ErrorObject): ArgumentFault {
  if (typeof params.missingProperty === "string") {
    return { pointer: childPointer(instancePath, params.missingProperty), detail: "is required", missing: true };
  }
  const extra: unknown = params.additionalProperty ?? params.unevaluatedProperty ?? params.propertyName;
  if (typeof extra === "string") {
    return { pointer: childPointer(instancePath, extra), detail: "is not a field of this tool", missing: false };
  }
  const limit: unknown = params.limit ?? params.multipleOf ?? params.format ?? params.type ?? "";
  const breach = { check: keyword, limit: typeof limit === "number" ? limit : String(limit) };
  return { pointer: instancePath, detail: DETAILS[keyword] ?? message ?? "is not valid", missing: false, breach };
}

const DETAILS: Record<string, string> = {
  const: "must be one of the allowed values",
  enum: "must be one of the allowed values",
  not: "is not allowed",
  anyOf: "must fit one of the allowed forms",
  oneOf: "must fit exactly one of the allowed forms",
};

/** The place, all that stands under it, and each field that an object there lacks. */
function placesUnder(place: Place, placeAt: PlaceAt): Place[] {
  const { pointer, value } = place;
  if (typeof value !== "object" || value === null) return [place];
  const keys = new Set([...Object.keys(value), ...(isJsonObject(value) ? propertyNamesOf(place.parts.keys()) : [])]);
  return [place, ...[...keys].flatMap((key) => placesUnder(placeAt(childPointer(pointer, key)), placeAt))];
}
