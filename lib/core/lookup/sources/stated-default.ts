import { sameJson } from "@/lib/contract/json";
import { keyOfNumeral } from "../numbers/decimal";
import type { Sought } from "../sought";

const STATED =
  /\bdefault(?:s|ed)?(?: value)?(?: is set to| is| to|:| =)\s*(?:'([^']{1,80})'|"([^"]{1,80})"|`([^`]{1,80})`|(-?\d+(?:\.\d+)?)(?![\w%]|[.,:/-]\d| ?%)|([\w/-]+)(?=[,;)]|\.(?:\s|$)|$| if\b))/i;

/** Whether the provider declares this value as the default: with the keyword, or else in so many words. */
export function isDefault({ value, text, field }: Sought): boolean {
  if (!field) return false;
  if (Object.hasOwn(field.schema, "default")) return sameJson(value, field.schema.default);
  const stated = STATED.exec(field.description.slice(0, 1000))?.slice(1).join("");
  if (stated === undefined) return false;
  if (typeof value === "number") return keyOfNumeral(stated) === keyOfNumeral(text);
  return text === (typeof value === "boolean" ? stated.toLowerCase() : stated);
}
