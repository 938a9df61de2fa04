import type { Json } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import { searchKeys } from "@/lib/contract/search-keys";
import { isOpen } from "@/lib/contract/slot";
import type { Step } from "@/lib/core/case";
import type { ExecutionRow } from "../db/rows";
import { hashJson } from "../hashing";
import type { ExecutionRecord } from "./stored";

type Thread = Pick<ExecutionRow, "agent" | "conversation">;

/** 128 bits of a hash: the same length whatever the value, and with no character that a database refuses. */
function tag(...parts: Json[]): string {
  return hashJson(parts).slice(0, 32);
}

export const tagFor = {
  value: (text: string): string => tag("value", searchKeys(text)[0]),
  user: (name: string): string => tag("user", name.normalize("NFC").trim().toLowerCase()),
  rule: (id: string): string => tag("rule", id.toLowerCase()),
  owner: (owner: string): string => tag("owner", owner),
  reviewer: (email: string): string => tag("reviewer", email.toLowerCase()),
  ran: (row: Thread, slot: string, value: Json): string => tag("ran", row.agent, row.conversation, slot, value),
};

/** Those of each value that a search for this text may mean. */
export function tagsSought(text: string): string[] {
  return searchKeys(text).map((key) => tag("value", key));
}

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
  if (type === "submitted" && row.user !== null) tags.push(tagFor.user(row.user));
  if (type === "reviewed" || type === "rejected") tags.push(tagFor.reviewer(actor.name));
  if (row.conversation === null || row.shadow) return tags;

  if (type === "succeeded") {
    const filled = newest.judgement.slots.filter((slot) => slot.kind === "value" && slot.state === "filled");
    tags.push(...filled.map((slot) => tagFor.ran(row, slot.id, slot.value ?? null)));
  }
  return tags;
}

/** An execution's stored tags against those that its records, oldest first, give it. */
export function compareTags(
  records: readonly ExecutionRecord[],
  stored: readonly { tag: string }[],
): { missing: string[]; extra: string[] } {
  let newest: Step | undefined;
  const due = new Set(
    records.flatMap((record) => {
      newest = record.judged ?? newest;
      return newest ? tagsOf(record, newest) : [];
    }),
  );
  const found = new Set(stored.map((row) => row.tag));
  return { missing: [...due].filter((each) => !found.has(each)), extra: [...found].filter((each) => !due.has(each)) };
}
