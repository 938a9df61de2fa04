import type { Json } from "@/lib/contract/json";
import type { MessageLocation, Warning, WarningCode } from "@/lib/contract/slot";
import { fillIn, WARNING_TEXTS } from "@/lib/contract/wording";

type Details = NonNullable<Warning["details"]>;

export function warn(code: WarningCode, details?: Details, location?: MessageLocation): Warning {
  return {
    code,
    text: fillIn(WARNING_TEXTS[code], details),
    ...(details && { details }),
    ...(location && { location }),
  };
}

/** A value as a warning shows it. The slot itself holds all of it. */
export function shown(value: Json): string {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.length > 120 ? `${text.slice(0, 120).toWellFormed()}…` : text;
}
