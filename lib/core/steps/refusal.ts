import type { ErrorCode, Fault } from "@/lib/contract/errors";
import type { Refusal } from "../case";

/** A refusal that names each fault, or null if there is none. */
export function refusalFor(code: ErrorCode, errors: Fault[]): Refusal | null {
  const [first] = errors;
  if (first === undefined) return null;
  const more = errors.length > 1 ? ` (and ${errors.length - 1} more)` : "";
  return { refused: code, detail: `${first.detail}${more}`, errors };
}
