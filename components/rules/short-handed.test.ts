import { expect, test } from "vitest";
import { shortHanded } from "./short-handed";

const people = [
  { role: "admin", groups: [] },
  { role: "operator", groups: ["finance"] },
  { role: "auditor", groups: ["finance"] },
  { role: "operator", groups: ["finance"], disabled: true },
];

test.each([
  [{ confirm: "call" }, []],
  [{ confirm: "call", by: "finance" }, []],
  [{ confirm: "call", approvals: 2 }, []],
  [{ confirm: "call", approvals: 3 }, [{ line: 2, group: null, needed: 3, able: 2 }]],
  [{ confirm: "call", by: "finanse" }, [{ line: 2, group: "finanse", needed: 1, able: 0 }]],
  [{ confirm: "call", by: "finance", approvals: 2 }, [{ line: 2, group: "finance", needed: 2, able: 1 }]],
])("only people who can approve count for %j", (fields, expected) => {
  expect(shortHanded([{ id: "rule", line: 2, verb: "confirm", fields }], people)).toEqual(expected);
});
