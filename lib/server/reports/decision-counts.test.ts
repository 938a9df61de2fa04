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
  ["approval", 900, 5, "quick"],
  ["approval", 900, 5.1, "considered"],
  ["answer", 900, 1, "quick"],
  ["answer", 90, 1, "refused"],
])("an %s of %i after looking for %d s counts as %s, for the rule and the label", (kind, value, looked, decision) => {
  const after = execution("cleared", "2030-01-01T00:01:01.000Z", [{ kind, slot: "/amount", value }]);
  expect(decisionCounts(pending, after, names, looked)).toEqual([
    ["wait", 300],
    ["check", "large", null, decision],
    ["check", null, "shop/pay", decision],
  ]);
});

test("a wait beyond the last class has no bound, and one that goes on is not counted", () => {
  expect(decisionCounts(pending, execution("rejected", "2030-01-03T00:00:00.000Z", []), names, 9)[0]).toEqual([
    "wait",
    null,
  ]);
  expect(decisionCounts(pending, execution("pending", "2030-01-03T00:00:00.000Z", []), names, 9)).toEqual([]);
});
