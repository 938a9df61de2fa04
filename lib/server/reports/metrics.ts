import type { Course } from "@/lib/contract/report";
import type { Owner, ReasonCode } from "@/lib/contract/slot";

type Tool = string | null;

/**
 * What each metric's counters are keyed by. Every part is a name that an admin accepted or a word of Paraaf's own, so
 * no agent can make the counters grow, or leave a value in them that an erasure would miss.
 */
export interface Metrics {
  course: [course: Course];
  /** The course of a call that needed a person. */
  needed: [course: Course];
  tool: [tool: Tool, passed: boolean];
  reason: [code: ReasonCode, owner: Owner];
  slot: [tool: Tool, slot: string, code: ReasonCode, owner: Owner];
  rule: [rule: string, blocked: boolean];
  wait: [withinSeconds: number | null];
  guess: [tool: Tool, slot: string, adopted: boolean];
  /** A rule has no tool here, and a tool's labels have no rule. */
  check: [rule: string | null, tool: Tool, decision: "quick" | "considered" | "refused"];
}

const EVERY_METRIC: Record<keyof Metrics, null> = {
  course: null,
  needed: null,
  tool: null,
  reason: null,
  slot: null,
  rule: null,
  wait: null,
  guess: null,
  check: null,
};
export const METRICS = Object.keys(EVERY_METRIC);

/** One counter that an execution adds to. */
export type Count = { [Metric in keyof Metrics]: [Metric, ...Metrics[Metric]] }[keyof Metrics];
