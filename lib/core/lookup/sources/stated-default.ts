import { sameJson } from "@/lib/contract/json";
import { EVERY_LANGUAGE } from "@/lib/core/languages/vocabulary";
import { keyOfNumeral } from "../numbers/decimal";
import type { SearchValue } from "../search-value";

const { defaultIs, defaultIf } = EVERY_LANGUAGE.fields;
const VALUES = [
  ...["'", '"', "`"].map((mark) => `${mark}([^${mark}]{1,80})${mark}`),
  "(-?\\d+(?:\\.\\d+)?)(?![\\w%]|[.,:/-]\\d| ?%)",
  `([\\w/-]+)(?=[,;)]|\\.(?:\\s|$)|$| ${defaultIf}\\b)`,
];
const STATED = new RegExp(`\\b${defaultIs}\\s*(?:${VALUES.join("|")})`, "i");

/** Whether the provider declares this value as the default: with the keyword, or else in so many words. */
export function isDefault({ value, text, field }: SearchValue): boolean {
  if (!field) return false;
  if (Object.hasOwn(field.schema, "default")) return sameJson(value, field.schema.default);
  const stated = STATED.exec(field.description.slice(0, 1000))?.slice(1).join("");
  if (stated === undefined) return false;
  if (typeof value === "number") return keyOfNumeral(stated) === keyOfNumeral(text);
  return text === (typeof value === "boolean" ? stated.toLowerCase() : stated);
}
