import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { listRules } from "./list-rules";
import { parseRules } from "./parse-rules";
import { VERBS } from "./verbs";

const faultsOf = (source: string) => parseRules(source).faults;

test("reads YAML and JSON, with a BOM or CRLF, and knows each rule's line", () => {
  const yaml = "\ufeff# Ours\r\nrules:\r\n  - { id: a, pass: true }\r\n\r\n  - id: b\r\n    confirm: call\r\n";
  expect(listRules(parseRules(yaml).rules)).toEqual([
    { id: "a", line: 3, verb: "pass", fields: { id: "a", pass: true } },
    { id: "b", line: 5, verb: "confirm", fields: { id: "b", confirm: "call" } },
  ]);
  expect(parseRules(JSON.stringify({ rules: [{ id: "a", deny: "no" }] }, null, "\t")).rules.rules).toMatchObject([
    { line: 3 },
  ]);
  expect(parseRules("rules:\n  # - { id: a, pass: true }")).toEqual({ rules: { rules: [] } });
});

test.each([
  ["{ id: a, confrim: call }", /Did you mean "confirm"/],
  ["{ id: a, deny: Ask first, then order }", /comma in quotes/],
  ["{ id: a, tool: x }", /needs one verb/],
  ["{ id: a, pass: true, deny: x }", /has pass and deny/],
  ["{ pass: true }", /needs an id/],
  ["{ id: first, pass: true }", /line 2 has this id too/],
  ["{ id: repeat, confirm: call }", /slot of this name/],
  ["{ id: required-1, ask: x }", /slot of this name/],
  ["{ id: a, pass: false }", /remove it/],
  ["{ id: a, tool: , pass: true }", /tool: Expected a text/],
  ["{ id: a, tool: [], pass: true }", /at least one/],
  ["{ id: a, confirm: amount }", /Did you mean "\/amount"/],
  ["{ id: a, confirm: /amount, by: finance }", /only with confirm: call/],
  ["{ id: a, confirm: call, approvals: 0 }", /from 1 to 20/],
  ["{ id: a, confirm: /amount_* }", /whole segment/],
  ['{ id: a, waive: "confirm:repeat" }', /Expected a pointer/],
  ["{ id: a, sources: [preset] }", /needs the slot/],
  ["{ id: a, slot: /to, sources: [instuction] }", /Did you mean "instruction"/],
  ["{ id: a, expires: 4 }", /such as "4h"/],
  ["{ id: a, expires: 9999d }", /at most 365d/],
  ['{ id: a, require: "args.amount >" }', /not valid/],
  ['{ id: a, require: "arg.amount > 1" }', /Did you mean "args"/],
  ['{ id: a, require: "args.a > 1 and args.b >= 2" }', /Compare with ==, .* join with &&/],
  ['{ id: a, require: "args.a <= 1 OR args.b != 2" }', /Compare with ==, .* join with &&/],
  ['{ id: a, require: "not has(args.a)" }', /Compare with ==, .* join with &&/],
  ['{ id: a, require: "args.a = 1" }', /Compare with ==, .* join with &&/],
  ['{ id: a, require: "args.a !== 1" }', /Compare with ==, .* join with &&/],
  [`{ id: a, require: "arg.or == 'this and that'" }`, /Did you mean "args"/],
  ['{ id: a, require: "args.a => 1" }', /<= or >=/],
  ['{ id: a, require: "arg.a < 5 // cap and floor" }', /Did you mean "args"/],
  ['{ id: a, require: "1 + 1" }', /not true or false/],
  [`{ id: a, require: "args.to.matches('(?=x)')" }`, /not valid/],
  ["{ id: a, require: ! has(args.to) }", /needs quotes/],
  ["{ id: a, tool: *_order, pass: true }", /needs quotes/],
  ["{ id: a, deny: x, deny: y }", /"deny" appears twice/],
  ["just words", /set of keys/],
])("names the line of %s", (rule, detail) => {
  const faults = faultsOf(`rules:\n  - { id: first, pass: true }\n  - ${rule}\n`);
  expect(faults).toMatchObject([{ line: 3, detail: expect.stringMatching(detail) }]);
});

test("reports every fault, each at its own key", () => {
  expect(faultsOf("rules:\n  - id: a\n    expires: soon\n  - id: b\n    wen: x\n    deny: x")).toMatchObject([
    { line: 3, column: 5, pointer: "/rules/0/expires" },
    { line: 5, column: 5, pointer: "/rules/1/wen" },
  ]);
});

test.each([
  "",
  "[]",
  "rule: []",
  "rules: 3",
  "rules: []\n---\nrules: []",
  "rules: &a [*a]",
  "rules: [",
  "[".repeat(100_000),
])("a document that is not a list of rules drops none (%#)", (source) => {
  expect(faultsOf(source)[0]).toMatchObject({ line: expect.any(Number), detail: expect.any(String) });
});

test("aliases may share a list, but not multiply it", () => {
  expect(faultsOf("rules:\n- { id: a, tool: &t [x, y], pass: true }\n- { id: b, tool: *t, deny: x }")).toBeUndefined();
  const levels = Array.from(
    { length: 20 },
    (_, level) => `l${level + 1}: &l${level + 1} [${`*l${level}, `.repeat(9)}]`,
  );
  expect(faultsOf(["l0: &l0 [x]", ...levels].join("\n"))).toMatchObject([{ detail: expect.stringMatching(/alias/) }]);
});

test("the manual's examples are valid, and show every verb", () => {
  const manual = readFileSync(new URL("../../../docs/reference/rules.md", import.meta.url), "utf8");
  const parsed = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, source]) => parseRules(source!));
  expect(parsed.flatMap(({ faults }) => faults ?? [])).toEqual([]);
  expect(new Set(parsed.flatMap(({ rules }) => rules.rules.map(({ verb }) => verb)))).toEqual(
    new Set(Object.keys(VERBS)),
  );
});
