import type { ErrorCode, Fault } from "@/lib/contract/errors";
import type { Question, Verdict } from "@/lib/contract/execution";
import type { JsonObject } from "@/lib/contract/json";
import type { Slot, Warning } from "@/lib/contract/slot";
import type { CallInContext, Facts } from "./facts";
import type { RuleSet } from "./rules/rule-set";

/** All that a judgement reads. */
export interface Case extends CallInContext {
  rules: RuleSet;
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
  /** The groups that own the call. Left out where there are none. */
  teams?: string[];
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
  money?: Money;
}

/** That a value is an amount of money. */
export interface Money {
  /** An ISO 4217 code, or `$` for dollars of no stated country. */
  currency?: string;
  inCents?: true;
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
