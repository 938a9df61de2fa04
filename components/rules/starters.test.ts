import { expect, test } from "vitest";
import { parseRules } from "@/lib/core/rules/parse-rules";
import { STARTERS, withStarter } from "./starters";

test.each([
  ["", []],
  ["rules: []", []],
  ["# Ours\nrules: [] # none yet\n", []],
  ["rules:\n  - { id: a, pass: true }\n# The end", ["a"]],
  ["rules:\n- id: a\n  waive:\n    - /note\n", ["a"]],
  ["rules: [{ id: a, pass: true }]", ["a"]],
  ['{"rules":[]}', []],
  ['{\n  "rules": [\n    { "id": "a", "pass": true }\n  ]\n}', ["a"]],
])("each starter can be added to %j", (source, ids) => {
  for (const starter of STARTERS) {
    const read = parseRules(withStarter(source, starter).source);
    const rules = "rules" in read ? read.rules.rules : [];
    expect(rules.map(({ id }) => id).sort()).toEqual([...ids, starter.id]);
    expect(rules.find(({ id }) => id === starter.id)?.fields).toEqual({ id: starter.id, ...starter.fields });
  }
});
