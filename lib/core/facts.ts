import type { Conversation } from "@/lib/contract/conversation";
import type { Json, JsonObject } from "@/lib/contract/json";
import type { Used } from "@/lib/contract/rule-evidence";
import type { Candidate, Warning } from "@/lib/contract/slot";
import type { Citations, Intent } from "@/lib/contract/submission";
import type { ToolDefinition } from "@/lib/contract/tool";

/**
 * The messages from index `from` on came in together, at `at`; every arrival after the first is a revision.
 * Words such as "tomorrow" are read by their own arrival, so they resolve once. Null means that there is no clock.
 */
export interface Arrival {
  from: number;
  at: string | null;
}

export interface SavedPreset {
  id: string;
  slot: string;
  value: Json;
  /** Null for a shared preset. */
  user: string | null;
}

/** A value that was filled in an execution that succeeded in the same conversation. */
export interface EarlierValue {
  execution: string;
  slot: string;
  value: Json;
}

/** A person's approval of a slot and its value. An answer is an approval that also supplies the value. */
export interface Approval {
  /** An omission leaves a field out, and a removal takes a row out of a list. */
  kind: "approval" | "answer" | "omission" | "removal";
  slot: string;
  /** Null for an omission; for a removal, the row. */
  value: Json;
  by: string;
  groups: string[];
  at: string;
  voidedAt: string | null;
  adoptedDraft?: true;
  /** For an answer that was picked from a tool's result: what was on offer, so that the slot keeps its source. */
  picked?: { tool: string; candidates: Candidate[]; warnings: Warning[] };
  /** For an answer to a condition: a digest of the arguments and the condition's words, which it holds for. */
  holdsFor?: string;
}

/** What has become of another call: it was claimed, a person rejected it, or it still waits. */
export type Standing = "ran" | "rejected" | "open";

/** The same call, made before in this conversation. The messages from index `newFrom` on are newer than it. */
export interface Twin {
  execution: string;
  standing: Standing;
  newFrom: number;
}

/** What had been used of one allowance when a call was judged. */
export interface Tally extends Used {
  allowance: string;
}

/** Since when the call, as it now is, has waited for an approval that escalates. */
export interface Wait {
  slot: string;
  digest: string;
  since: string;
}

/** The part of a case that each judgement stores as JSON. */
export interface Facts {
  /** The tool's bare name, whether or not the catalogue has it. */
  tool: string;
  agent: string | null;
  user: string | null;
  locale: string | null;
  timeZone: string | null;
  draft: JsonObject;
  intent: Intent;
  citations: Citations;
  /** The user's role holds another agent's brief. */
  delegated?: true;
  state: JsonObject;
  arrivals: Arrival[];
  presets: SavedPreset[];
  earlier: EarlierValue[];
  /** What was used of each limit that applies. */
  counted?: Tally[];
  waits?: Wait[];
  /** Only ever appended to, or voided in place, so a position names one approval for good. */
  approvals: Approval[];
  /** Of several twins, the one that the fewest messages are newer than. */
  twin?: Twin;
  /** A repeat whatever the user says: it was open in a backup, or the first engine found it one. */
  repeat: boolean;
  /** A revision changed a value after a person's review. */
  revised: boolean;
}

export interface Tool {
  provider: string | null;
  /** What is compiled from it is cached by identity: pass the same object again. */
  definition: ToolDefinition;
}

/** All that a rule can read of a call. */
export interface CallInContext {
  facts: Facts;
  /** Null if the catalogue does not have it. */
  tool: Tool | null;
  conversation: Conversation;
  now: string | null;
}
