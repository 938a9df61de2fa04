import { z } from "zod";
import type { Json } from "@/lib/contract/json";
import type { Review } from "@/lib/contract/review";
import type { Slot } from "@/lib/contract/slot";
import type { Facts } from "../case";
import { standingAnswers } from "../slots/answered-draft";
import { isProse } from "../slots/condition-slots";

export type Answer = NonNullable<Review["answers"]>[number];

const instant = z.iso.datetime({ offset: true });

/** Why this kind of answer does not go with this slot, or null if it does. A value is checked later, by judging it. */
export function checkAnswer(answer: Answer, slot: Slot | undefined, facts: Facts): string | null {
  if (slot === undefined) {
    // A field that was left out has no slot, but a person may think again.
    return standingAnswers(facts).get(answer.slot)?.kind === "omission" ? null : "is not a slot of this call";
  }
  if (slot.kind === "value") return null;
  if (slot.kind === "confirmation" || slot.kind === "notice") return "takes an approval, not an answer";
  if ("omit" in answer) return "cannot be left out";
  if (slot.kind === "intent") return checkIntent(slot.id, answer.value, facts.tool);
  if (!isProse(slot)) return "is checked by code, so no answer can fill it";
  return typeof answer.value === "boolean" ? null : "takes true or false";
}

function checkIntent(id: string, value: Json, tool: string): string | null {
  if (id === "intent:tool") {
    return value === tool ? null : `takes only "${tool}". If another tool should do the job, reject the call`;
  }
  if (id === "intent:action") return typeof value === "string" && value.trim() !== "" ? null : "takes a text";
  const isTiming = value === "now" || (instant.safeParse(value).success && isStorable(value as string));
  return isTiming ? null : 'takes "now", or an instant with its offset, such as "2030-01-31T09:00:00+01:00"';
}

/** In UTC, the year must still have four digits. */
function isStorable(text: string): boolean {
  return instant.safeParse(new Date(text).toISOString()).success;
}
