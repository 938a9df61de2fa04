import { z } from "zod";
import type { Fault } from "@/lib/contract/errors";
import type { Json } from "@/lib/contract/json";
import type { Review } from "@/lib/contract/review";
import type { Slot } from "@/lib/contract/slot";
import { wordsOf } from "@/lib/contract/text";
import type { Case } from "../case";
import { standingAnswers } from "../slots/answered-draft";
import { isProse } from "../slots/condition-slots";
import { pickAmong } from "../slots/picked-slot";

export type Answer = NonNullable<Review["answers"]>[number];

/** Why an answer is refused, to follow its slot's id. With `details`, a client can word it in its own way. */
export type Objection = string | { why: string; details: Fault["details"] };

const instant = z.iso.datetime({ offset: true });

/** Why this kind of answer does not go with this slot, or null if it does. A value is checked later, by judging it. */
export function checkAnswer(answer: Answer, slot: Slot | undefined, c: Case): Objection | null {
  if (slot === undefined) {
    // A field that was left out has no slot, but a person may think again.
    return standingAnswers(c.facts).get(answer.slot)?.kind === "omission" ? null : "is not a slot of this call";
  }
  if ("picked" in answer && answer.picked && !pickAmong(slot, answer.value, c.conversation)) {
    return "has no such candidate to pick";
  }
  if (slot.kind === "value") return null;
  if (slot.kind === "confirmation" || slot.kind === "notice") return "takes an approval, not an answer";
  if ("omit" in answer) return "cannot be left out";
  if (slot.id === "intent:action") return namesAnAction(answer.value, c) ? null : NO_ACTION;
  if (slot.kind === "intent") return checkIntent(slot.id, answer.value, c.facts.tool);
  if (!isProse(slot)) return "is checked by code, so no answer can fill it";
  return typeof answer.value === "boolean" ? null : "takes true or false";
}

const NO_ACTION = {
  why: "takes what the user asked for: one of their sentences, or a text of two words or more",
  details: { check: "action" },
};

/** A stray key is no action. One word will do only if the user or the model used it, and "no" or "ok" never does. */
function namesAnAction(value: Json, { conversation, facts }: Case): boolean {
  if (typeof value !== "string" || !/\p{L}/u.test(value)) return false;
  const [word, ...others] = new Set(wordsOf(value));
  if (word === undefined || others.length > 0) return word !== undefined;
  const said = [
    facts.intent.action ?? "",
    ...conversation.flatMap((block) => (block.kind === "user" ? block.text : [])),
  ];
  return (
    !/^\p{sc=Latin}{0,2}$/u.test(word) &&
    said.some((text) => text.toLowerCase().includes(word) && wordsOf(text).includes(word))
  );
}

function checkIntent(id: string, value: Json, tool: string): string | null {
  if (id === "intent:tool") {
    return value === tool ? null : `takes only "${tool}". If another tool should do the job, reject the call`;
  }
  const isTiming = value === "now" || (instant.safeParse(value).success && isStorable(value as string));
  return isTiming ? null : 'takes "now", or an instant with its offset, such as "2030-01-31T09:00:00+01:00"';
}

/** In UTC, the year must still have four digits. */
function isStorable(text: string): boolean {
  return instant.safeParse(new Date(text).toISOString()).success;
}
