import { expect, test } from "vitest";
import type { Case } from "../case";
import { parseRules } from "../rules/parse-rules";
import { applyReview } from "../steps/apply-review";
import { rejudge } from "../steps/rejudge";
import { caseOf, NOW, ORDER } from "../testing/cases";

const escalate = { after: "1h", to: "managers" };
const LARGE = { id: "large", confirm: "call", by: "finance", escalate };
const after = (minutes: number) => new Date(Date.parse(NOW) + minutes * 60_000).toISOString();

/** The case as it stands some minutes after it was judged. */
const later = (c: Case, minutes: number): Case => ({ ...c, facts: rejudge(c).facts, now: after(minutes) });

function managerApproves(c: Case) {
  const { judgement } = rejudge(c);
  const approvals = judgement.slots
    .filter(({ id }) => id === "confirm:large")
    .map(({ id, value = null }) => ({ slot: id, value }));
  const step = applyReview(
    c,
    { shown: judgement, current: judgement },
    { judgement: 1, approvals },
    { email: "boss@example.com", groups: ["managers"] },
  );
  return "refused" in step ? step.refused : step.judgement.verdict;
}

test.each([LARGE, { id: "large", require: "args.quantity < 10", otherwise: "ask", by: "finance", escalate }])(
  "the second group may approve from the end of the wait: %j",
  (rule) => {
    const c = caseOf({ rules: [rule] });
    expect(managerApproves(later(later(c, 30), 59))).toBe("forbidden");
    expect(managerApproves(later(later(c, 30), 60))).toBe("cleared");
  },
);

test("the wait starts again for other arguments, and starts only once the rule applies", () => {
  const waited = later(caseOf({ rules: [LARGE], turns: [{ user: "Order 40 of LAMP-204 right now, as Gift." }] }), 90);
  const revised = { ...waited, facts: { ...waited.facts, draft: { ...ORDER, remark: "Gift" } } };
  expect([managerApproves(revised), managerApproves(later(revised, 150))]).toEqual(["forbidden", "cleared"]);
  expect(managerApproves({ ...later(caseOf(), 90), rules: waited.rules })).toBe("forbidden");
});

test.each([
  [{ confirm: "call", escalate }, "escalate needs by"],
  [{ confirm: "/sku", by: "finance", escalate }, "goes only with"],
  [{ confirm: "call", by: "finance", escalate: "1h" }, "Expected { after: 1h, to: GROUP }"],
  [{ team: ["a", "b"] }, "Expected the name of one group"],
  [{ secret: "pin" }, 'Did you mean "/pin"'],
])("%j is refused", (rule, detail) => {
  expect(JSON.stringify(parseRules(JSON.stringify({ rules: [{ id: "a", ...rule }] })))).toContain(
    JSON.stringify(detail).slice(1, -1),
  );
});
