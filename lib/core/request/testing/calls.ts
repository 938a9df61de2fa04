import { expect, test } from "vitest";
import { holdingSlots } from "@/lib/contract/holding";
import type { JsonObject } from "@/lib/contract/json";
import { objectOf, submit, type Setup, type Turn } from "../../testing/cases";

export function callOf(name: string, draft: JsonObject): Setup {
  const fields = Object.entries(draft).map(([key, value]) => [key, { type: typeof value }]);
  return { tool: { name, inputSchema: objectOf(Object.fromEntries(fields)) }, draft };
}

export const PAY = callOf("send_payment", { to: "Mira", amount: 80 });
export const CANCEL = callOf("cancel_order", { order: "B-7741" });
export const BOOK = callOf("book_table", { date: "2031-05-07", time: "19:00" });
export const MESSAGE = (body: string) => callOf("send_message", { to: "Mira", body });
export const RENAME = callOf("update_file", { name: "notes" });
export const SHELL = callOf("shell", { command: "npm test" });

/** The values are waived, so that only the request decides. */
export const LOOKUP: JsonObject[] = [
  { id: "request", intent: "lookup" },
  { id: "values", waive: "/*" },
];
export const WAIVED: JsonObject[] = [{ id: "all", waive: ["/*", "intent:action", "intent:timing"] }];

/** A bar starts a new turn, and `>` marks the assistant's. */
export function turnsIn(script: string): Turn[] {
  return script.split(" | ").map((turn) => (turn.startsWith(">") ? { assistant: turn.slice(1) } : { user: turn }));
}

/** It is Tuesday 6 May 2031, 12:00 in Amsterdam. */
export function after(script: string, setup: Setup) {
  const context = { locale: "en-GB", timeZone: "Europe/Amsterdam", intent: {}, rules: LOOKUP };
  return submit({ ...context, ...setup, turns: turnsIn(script) });
}

/** "runs", the instant that it waits for, or the first reason why it is held. */
export function outcomeOf(script: string, setup: Setup) {
  const { judgement } = after(script, setup);
  const held = holdingSlots(judgement).flatMap(({ reasons }) => reasons[0]?.code ?? []);
  return held.includes("stopped") ? "stopped" : (held[0] ?? judgement.notBefore?.slice(0, 16) ?? "runs");
}

export function testAll(outcome: string, setup: Setup, scripts: string[]) {
  test.each(scripts)(`${setup.tool?.name} after %j: ${outcome}`, (script) => {
    expect(outcomeOf(script, setup)).toBe(outcome);
  });
}
