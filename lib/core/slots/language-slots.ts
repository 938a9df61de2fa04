import type { JsonObject } from "@/lib/contract/json";
import type { Slot } from "@/lib/contract/slot";
import { languageOf } from "../lookup/text/language-of";
import { locationOf } from "../lookup/text/passage";
import { withVerb, type Applying } from "../rules/applying-rules";
import type { PreparedCase } from "./prepared-case";
import { needingApproval, newSlot } from "./new-slot";
import { reason } from "./reasons";

const LONGEST_QUOTE = 200;

/**
 * In a language with no pack, a request cannot be told from a refusal. The slot's value names the newest such message,
 * so that another one voids the approval: it may be a stop.
 */
export function languageSlots({ index, isRead }: PreparedCase, rules: readonly Applying[], call: JsonObject): Slot[] {
  if (isRead || withVerb(rules, "languages").length > 0) return [];
  const passage = index.user().passages.findLast((said) => languageOf(said) === null);
  if (!passage) return [];
  const location = locationOf({ passage, start: 0, end: Math.min(passage.text.length, LONGEST_QUOTE) });
  const why = reason("unread_language");
  // A rule may be named "language" too, and then keeps its slot's id.
  const id = rules.some((rule) => rule.id === "language") ? "confirm:language:user" : "confirm:language";
  const name = { id, kind: "confirmation", list: "fixed", text: why.text } as const;
  const value = { ...call, message: location.message };
  return [needingApproval(newSlot(name, "unconfirmed", { value, location }), [why])];
}
