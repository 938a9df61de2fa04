import type { Field } from "@/lib/contract/form";
import type { JsonObject } from "@/lib/contract/json";
import { remembered } from "../lookup/text/lazy";
import { rememberInJudgement } from "../remember";
import { mergeSchemas } from "../schema/merge-schemas";
import { readLabels } from "./labels";
import type { Place } from "./places";
import type { Checklist } from "./read-checklist";

export type Wording = Pick<Field, "name" | "title" | "description" | "schema">;

const fieldsAt = rememberInJudgement((place: Place) =>
  remembered((checklist: Checklist) => readField(checklist, place)),
);

export function fieldAt(checklist: Checklist, place: Place): Field {
  return fieldsAt(place)(checklist);
}

function readField(checklist: Checklist, place: Place): Field {
  const list = place.inList && place.parent !== null ? fieldAt(checklist, place.parent) : null;
  const merged = mergeSchemas(checklist.schema, describingSchemas(place));
  const { name, title, description, schema } = wordingOf(merged, place.key, list);
  return { name, title, description, schema, required: place.required, named: place.named };
}

/** An item falls back on the words of its `list`. */
export function wordingOf(schema: JsonObject, key: string, list: Wording | null): Wording {
  const description = typeof schema.description === "string" ? readLabels(schema.description).prose : "";
  const title = typeof schema.title === "string" ? schema.title.trim() : "";
  return {
    name: list?.name ?? key,
    title: title || (list?.title ?? inPlainWords(key)),
    description: description || (list?.description ?? ""),
    schema,
  };
}

function describingSchemas({ assigned }: Place): JsonObject[] {
  const sure = [...assigned].filter(([, standing]) => standing === "sure").map(([subschema]) => subschema);
  return sure.length > 0 ? sure : [...assigned.keys()].slice(0, 1);
}

/** `paymentMethodId` and `payment_method_id` are both "Payment method ID". */
export function inPlainWords(name: string): string {
  const words = name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2")
    .split(/[\s_-]+/)
    .filter((word) => word !== "")
    .map((word) => (/^(id|url|iban|sku)$/i.test(word) ? word.toUpperCase() : word.toLowerCase()))
    .join(" ")
    .replace(/\bids\b/g, "IDs");
  return words.charAt(0).toUpperCase() + words.slice(1) || name;
}
