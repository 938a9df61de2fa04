import type { Block } from "@/lib/contract/conversation";
import type { Json, JsonObject } from "@/lib/contract/json";
import type { Review } from "@/lib/contract/review";
import type { Slot } from "@/lib/contract/slot";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { Case, Judgement, Refusal, Step } from "../case";
import type { Facts } from "../facts";
import { newFacts } from "../new-facts";
import { parseRules } from "../rules/parse-rules";
import type { RuleSet } from "../rules/rule-set";
import { applyReview } from "../steps/apply-review";
import { applyRevision } from "../steps/apply-revision";
import { rejudge } from "../steps/rejudge";

export const NOW = "2031-05-06T10:00:00.000Z";

export type Turn = { user: string } | { assistant: string } | { tool: string; with?: Json; gives: Json; error?: true };

/** A tool turn is two messages: the call and its result. */
export function blocksOf(turns: Turn[], earlier: readonly Block[] = []): Block[] {
  const blocks = [...earlier];
  for (const turn of turns) {
    const message = blocks.length;
    if ("user" in turn) blocks.push({ message, block: 0, kind: "user", text: turn.user });
    else if ("assistant" in turn) blocks.push({ message, block: 0, kind: "assistant", text: turn.assistant });
    else {
      const { tool, gives, error = false } = turn;
      const content = typeof gives === "string" ? { text: gives } : { text: JSON.stringify(gives), json: gives };
      blocks.push({ message, block: 0, kind: "call", tool, arguments: turn.with ?? {} });
      blocks.push({ message: message + 1, block: 0, kind: "result", call: message, tool, error, ...content });
    }
  }
  return blocks;
}

export function rulesOf(rules: JsonObject[]): RuleSet {
  const parsed = parseRules(JSON.stringify({ rules }));
  if ("faults" in parsed) throw new Error(JSON.stringify(parsed.faults));
  return parsed.rules;
}

export const text = { type: "string" };
export const number = { type: "number" };

export function objectOf(properties: JsonObject, required: string[] = []): JsonObject {
  return { type: "object", properties, required };
}

/** The order tool, with `fields` laid over its own. */
export function orderTool(fields: JsonObject = {}, more: Partial<ToolDefinition> = {}): ToolDefinition {
  const inputSchema = objectOf({ sku: text, quantity: number, remark: { type: ["string", "null"] }, ...fields }, [
    "sku",
  ]);
  return { name: "place_order", inputSchema, ...more };
}

export function toolOf(inputSchema: JsonObject): ToolDefinition {
  return { name: "place_order", inputSchema };
}

export const ORDER = { sku: "LAMP-204", quantity: 40 };
export const ASKED = { user: "Order 40 of LAMP-204 right now." };

export interface Setup extends Partial<Omit<Facts, "tool">> {
  tool?: ToolDefinition | null;
  turns?: Turn[];
  rules?: JsonObject[];
}

/** An order that the user asked for in full, with `setup` laid over it. */
export function caseOf({ tool = orderTool(), turns = [ASKED], rules = [], ...facts }: Setup = {}): Case {
  const submission = {
    tool: tool?.name ?? "place_order",
    arguments: ORDER,
    intent: { action: "Order", timing: "right now" },
  };
  return {
    facts: { ...newFacts(submission, { agent: "buyer", now: NOW }), ...facts },
    tool: tool && { provider: "depot", definition: tool },
    conversation: blocksOf(turns),
    rules: rulesOf(rules),
    now: NOW,
  };
}

export const IRIS = { email: "iris@example.com", groups: [] as string[] };

/** An execution under test. Each step gives a new one. */
export class Run {
  constructor(
    readonly c: Case,
    readonly step: Step = rejudge(c),
  ) {}

  get judgement(): Judgement {
    return this.step.judgement;
  }

  get verdict() {
    return this.judgement.verdict;
  }

  /** The state of each slot that keeps the call from clearing. */
  get open() {
    const open = this.judgement.slots.filter(({ state }) => state !== "filled" && state !== "waived");
    return Object.fromEntries(open.map(({ id, state }) => [id, state]));
  }

  get ids() {
    return this.judgement.slots.map(({ id }) => id);
  }

  get current(): Case {
    return { ...this.c, facts: this.step.facts };
  }

  slot(id: string): Slot {
    const slot = this.judgement.slots.find((candidate) => candidate.id === id);
    if (slot === undefined) throw new Error(`No slot ${id} among ${this.ids.join(", ")}`);
    return slot;
  }

  attempt(review: Omit<Review, "judgement">, by = IRIS, shown = this.judgement): Step | Refusal {
    return applyReview(this.current, { shown, current: this.judgement }, { judgement: 1, ...review }, by);
  }

  review(review: Omit<Review, "judgement">, by = IRIS): Run {
    const result = this.attempt(review, by);
    if ("refused" in result) throw new Error(`${result.refused}: ${result.detail}`);
    return new Run(this.c, result);
  }

  answer(slot: string, value: Json): Run {
    return this.review({ answers: [{ slot, value }] });
  }

  omit(...slots: string[]): Run {
    return this.review({ answers: slots.map((slot) => ({ slot, omit: true })) });
  }

  approval(slot: string) {
    return { slot, value: this.slot(slot).value ?? null };
  }

  approve(slot: string, by = IRIS): Run {
    return this.review({ approvals: [this.approval(slot)] }, by);
  }

  revise(changes: Partial<Facts>, turns: Turn[] = []): Run {
    const { facts } = this.step;
    const arrivals =
      turns.length > 0 ? [...facts.arrivals, { from: this.c.conversation.length, at: NOW }] : facts.arrivals;
    const c = {
      ...this.c,
      facts: { ...facts, arrivals, ...changes },
      conversation: blocksOf(turns, this.c.conversation),
    };
    return new Run(c, applyRevision(c, this.step));
  }

  under(rules: JsonObject[]): Run {
    return new Run({ ...this.current, rules: rulesOf(rules) });
  }
}

export function submit(setup?: Setup): Run {
  return new Run(caseOf(setup));
}
