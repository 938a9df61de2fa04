import type { Conversation } from "@/lib/contract/conversation";
import { sameJson, type Json } from "@/lib/contract/json";
import type { Candidate, Slot } from "@/lib/contract/slot";
import type { Approval } from "../facts";
import type { Whitelist } from "../lookup/types";

function candidateFor(value: Json, candidates: readonly Candidate[] = []): Candidate | undefined {
  return candidates.find((candidate) => sameJson(candidate.value, value));
}

/** What to record of a pick; undefined if the slot does not offer that value. */
export function pickAmong(slot: Slot | undefined, value: Json, conversation: Conversation): Approval["picked"] {
  const { location } = candidateFor(value, slot?.candidates) ?? {};
  const result = conversation.find(({ message, block }) => message === location?.message && block === location.block);
  if (slot?.candidates === undefined || result?.kind !== "result") return undefined;
  const warnings = slot.warnings.filter(({ code }) => code === "one_of_many");
  return { tool: result.tool ?? "", candidates: slot.candidates, warnings };
}

/** A picked value is still one that the tool gave. Null for a typed answer, or if a rule does not admit that tool. */
export function asObserved({ value, picked }: Approval, whitelist: Whitelist): Partial<Slot> | null {
  if (picked === undefined || !whitelist.sources.includes("observed") || !whitelist.admits(picked.tool)) return null;
  const { candidates, warnings } = picked;
  const location = candidateFor(value, candidates)?.location;
  return { source: "observed", searched: ["observed"], location, candidates, warnings };
}
