import { expect, test } from "vitest";
import type { WholeExecution } from "../executions/stored";
import { decisionCounts } from "./decision-counts";

const names = { tool: "shop/pay", slot: (id) => id };
const reasons = [
  { code: "needs_approval", rule: "large" },
  { code: "needs_approval", label: "confirm" },
];
const execution = (status, updatedAt, approvals) =>
  ({
    row: { status, openedAt: "2030-01-01T00:00:00.000Z", updatedAt },
    judged: {
      facts: { approvals },
      judgement: { slots: [{ id: "/amount", kind: "value", state: "unconfirmed", value: 900, reasons }] },
    },
  }) as unknown as WholeExecution;
const pending = execution("pending", "2030-01-01T00:00:00.000Z", []);

test.each([
  ["approval", 900, "05.000", false, "quick"],
  ["approval", 900, "05.100", false, "considered"],
  ["answer", 900, "09.000", true, "quick"],
  ["answer", 90, "01.000", false, "refused"],
])("an %s of %i after %s s, back to back: %s, counts as %s", (kind, value, seconds, isBackToBack, decision) => {
  const after = execution("cleared", `2030-01-01T00:00:${seconds}Z`, [{ kind, slot: "/amount", value }]);
  expect(decisionCounts(pending, after, names, isBackToBack)).toEqual([
    ["wait", 10],
    ["check", "large", null, decision],
    ["check", null, "shop/pay", decision],
  ]);
});

test("a wait beyond the last class has no bound, and one that goes on is not counted", () => {
  expect(decisionCounts(pending, execution("rejected", "2030-01-03T00:00:00.000Z", []), names, false)[0]).toEqual([
    "wait",
    null,
  ]);
  expect(decisionCounts(pending, execution("pending", "2030-01-03T00:00:00.000Z", []), names, false)).toEqual([]);
});
