import type { Field } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import type { Place } from "./places";

const MAX_HINT = 80;

/** What a field is called in front of the user. */
export interface FieldName {
  name: string;
  /** What the description adds to the name, or "". */
  hint: string;
}

/** A key that the schema does not name is the model's guess, so the field above it stands in. Null at the root. */
export function namedPlace(place: Place): Place | null {
  if (place.parent === null) return null;
  return place.named ? place : namedPlace(place.parent);
}

/** To the user an "Order ID" is an order. */
export function withoutId(title: string): string {
  return title.replace(/ ids?$/i, "");
}

/** It gives away none of the `hidden` values. */
export function nameField({ title, description }: Field, hidden: (Json | undefined)[]): FieldName {
  const hint = hintFrom(description, hidden);
  const at = ` ${hint.toLowerCase()} `.indexOf(` ${title.toLowerCase()} `);
  // "Payment amount in euro" says all that "Amount" does, and "IBAN of the payee" more than "To".
  const isBetterName = at < 0 ? title.length <= 2 && hint !== "" : hint.slice(0, at).split(" ").length <= 2;
  if (isBetterName) return { name: hint.charAt(0).toUpperCase() + hint.slice(1), hint: "" };
  return { name: title, hint };
}

/** The description's first clause, if it is short and gives away no name from code and no guess. */
function hintFrom(description: string, hidden: (Json | undefined)[]): string {
  const [clause = ""] = description.slice(0, 2 * MAX_HINT).split(/[,;:(\n]|\.(?:\s|$)| e\.g\b| such as /i, 1);
  const hint = clause.trim().replace(/^the /i, "");
  const secrets = hidden.filter((value) => typeof value === "string" || typeof value === "number").map(String);
  const givesAway = ["_", ...secrets].some(
    (secret) => secret !== "" && hint.toLowerCase().includes(secret.toLowerCase()),
  );
  return givesAway || hint.length > MAX_HINT ? "" : hint;
}
