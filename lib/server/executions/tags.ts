import type { Json } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import { isOpen } from "@/lib/contract/slot";
import type { Step } from "@/lib/core/case";
import { keySpellingsIn } from "@/lib/core/rules/limits/allowance";
import type { ExecutionRow } from "../db/rows";
import { hashJson } from "../hashing";
import type { ExecutionRecord } from "./stored";

type Thread = Pick<ExecutionRow, "agent" | "conversation">;

/** 128 bits of a hash: the same length whatever the value, and with no character that a database refuses. */
function tag(...parts: Json[]): string {
  return hashJson(parts).slice(0, 32);
}

export const tagFor = {
  value: (text: string): string => tag("value", text.normalize("NFC").trim().toLowerCase()),
  rule: (id: string): string => tag("rule", id),
  owner: (owner: string): string => tag("owner", owner),
  reviewer: (email: string): string => tag("reviewer", email.toLowerCase()),
  ran: (row: Thread, slot: string, value: Json): string => tag("ran", row.agent, row.conversation, slot, value),
};

function judgementTags({ facts, judgement }: Step): string[] {
  const values = [...leavesOf(facts.draft), ...leavesOf(judgement.arguments)].map(({ value }) => value);
  const texts = new Set(values.filter((value) => typeof value !== "object").map(String));
  const held = judgement.slots.filter((slot) => isOpen(slot) || slot.state === "unmet");
  const owners = new Set(held.flatMap((slot) => slot.reasons.map(({ owner }) => owner)));
  return [...[...texts].map(tagFor.value), ...[...owners].map(tagFor.owner), ...judgement.rules.map(tagFor.rule)];
}

/** What one record makes its execution findable by. `newest` is the execution's judgement at that point. */
export function tagsOf({ type, actor, row, judged }: ExecutionRecord, newest: Step): string[] {
  const tags = judged ? judgementTags(judged) : [];
  if (type === "reviewed" || type === "rejected") tags.push(tagFor.reviewer(actor.name));
  if (type === "claimed") tags.push(...keySpellingsIn(newest.judgement.arguments).map(tagFor.value));
  if (row.conversation === null || row.shadow) return tags;

  if (type === "succeeded") {
    const filled = newest.judgement.slots.filter((slot) => slot.kind === "value" && slot.state === "filled");
    tags.push(...filled.map((slot) => tagFor.ran(row, slot.id, slot.value ?? null)));
  }
  return tags;
}
