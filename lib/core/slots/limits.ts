import { ParaafError } from "@/lib/contract/errors";
import type { Json } from "@/lib/contract/json";
import { LIMITS } from "@/lib/contract/limits";

/** A read's arguments and optional nulls are no slots, but they are still walked. */
const MAX_VALUES = 50 * LIMITS.slots;

export function checkSlotCount(count: number): void {
  if (count > LIMITS.slots) refuse(`The call has more than ${LIMITS.slots} slots`);
}

/** Runs before any pointer is made: each slot's id repeats every key above it. */
export function checkSize(document: Json): void {
  let values = 0;
  let characters = 0;
  const visit = (value: Json, pointerLength: number): void => {
    if (++values > MAX_VALUES) refuse(`The arguments hold more than ${MAX_VALUES} values`);
    characters += pointerLength;
    if (characters > LIMITS.bodyBytes) refuse("The keys of the arguments are too long for this many values");
    if (Array.isArray(value)) for (const item of value) visit(item, pointerLength + 2);
    else if (typeof value === "object" && value !== null) {
      for (const [key, child] of Object.entries(value)) visit(child, pointerLength + key.length + 1);
    }
  };
  visit(document, 0);
}

function refuse(what: string): never {
  const detail = `${what}. Split it into smaller calls.`;
  throw new ParaafError("limit_exceeded", detail, { errors: [{ pointer: "/arguments", detail }] });
}
