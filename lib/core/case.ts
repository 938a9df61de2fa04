import type { Conversation } from "@/lib/contract/conversation";
import type { ErrorCode, Fault } from "@/lib/contract/errors";
import type { Question, Verdict } from "@/lib/contract/execution";
import type { Json, JsonObject } from "@/lib/contract/json";
import type { Candidate, Slot, Warning } from "@/lib/contract/slot";
import type { Citations, Intent } from "@/lib/contract/submission";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { Tally } from "./rules/limits/tally";
import type { RuleSet } from "./rules/rule-set";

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

/** All that a judgement reads. */
export interface Case {
  facts: Facts;
  /** Null if the catalogue does not have it. */
  tool: Tool | null;
  conversation: Conversation;
  rules: RuleSet;
  now: string | null;
}

export interface Judgement {
  verdict: Verdict;
  slots: Slot[];
  arguments: JsonObject;
  digest: string;
  notBefore: string | null;
  /** How long the execution may stay pending, or cleared and due. */
  lifetimeMs: number;
  /** The ids of the rules that applied, sorted. */
  rules: string[];
  questions: Question[];
  /** About no one slot. Left out where there are none. */
  warnings?: Warning[];
  /** Release 0.1.0 recorded none. */
  summary?: SummaryOutline;
}

export interface SummaryLine {
  pointer: string;
  label: string;
  /** The row or object that the value is part of. */
  group?: string;
  /** For an id, what its record calls it. */
  name?: string;
}

/** With the arguments, all that the summary for the user is written from. */
export interface SummaryOutline {
  language: string;
  action: string;
  lines: SummaryLine[];
}

/** A judgement with the facts that it read: judging those again gives the same judgement. */
export interface Step {
  facts: Facts;
  judgement: Judgement;
}

export interface Refusal {
  refused: ErrorCode;
  detail: string;
  errors?: Fault[];
}
