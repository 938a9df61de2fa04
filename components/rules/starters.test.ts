import { expect, test } from "vitest";
import { rulesOf } from "@/lib/contract/starters/starter";
import { parseRules } from "@/lib/core/rules/parse-rules";
import { PROVIDER_STARTERS, STARTERS, withRules } from "./starters";

test.each([
  ["", []],
  ["rules: []", []],
  ["---\nrules: null\n", []],
  ["rules:\r\n    -\r\n      id: a\r\n      pass: true\r\n", ["a"]],
  ["# Ours\nrules: [] # none yet\n", []],
  ["rules:\n  - { id: a, pass: true }\n# The end", ["a"]],
  ["rules:\n- id: a\n  waive:\n    - /note\n", ["a"]],
  ["rules: [{ id: a, pass: true }]", ["a"]],
  ['{"rules":[]}', []],
  ['{\n  "rules": [\n    { "id": "a", "pass": true }\n  ]\n}', ["a"]],
])("each starter can be added to %j", (source, ids) => {
  for (const starter of STARTERS) {
    const read = parseRules(withRules(source, [{ fields: starter, comment: "Why\nand how" }]).source);
    const rules = "rules" in read ? read.rules.rules : [];
    expect(rules.map(({ id }) => id).sort()).toEqual([...ids, starter.id]);
    expect(rules.find(({ id }) => id === starter.id)?.fields).toEqual(starter);
  }
});

test("a long rule, and texts that YAML would misread, arrive as they were", () => {
  const tool = Array.from({ length: 30 }, (_, index) => `shop/tool_${index}`);
  const rules = [
    { id: "long", tool, require: `!has(args.to) || ${"args.n > 1 && ".repeat(12)}args.to == 'a: #b'` },
    { id: "odd", tool: "*", deny: "No, never\nat all", user: ["007", "true"] },
  ];
  const { source } = withRules(
    "rules: []",
    rules.map((fields) => ({ fields })),
  );
  expect(parseRules(source)).toMatchObject({ rules: { rules: rules.map((fields) => ({ fields })) } });
});

test("each provider's starter rules are added to those that are there", () => {
  const added = PROVIDER_STARTERS.flatMap(rulesOf);
  const { source } = withRules("rules:\n  - { id: a, pass: true }\n", added);
  expect(parseRules(source)).toMatchObject({
    rules: { rules: [{ id: "a" }, ...added.map(({ fields }) => ({ fields }))] },
  });
});
