import { expect, test } from "vitest";
import { judge } from "@/lib/core/judge";
import { caseOf } from "@/lib/core/testing/cases";
import { readMessages } from "../messages/read-messages";
import { readOutput } from "../messages/read-output";

const conversationWith = (content: string) =>
  readMessages([
    { role: "assistant", tool_calls: [{ id: "a", function: { name: "find", arguments: "{}" } }] },
    { role: "tool", tool_call_id: "a", content },
  ]);
const resultOf = (content: string) => conversationWith(content)[1];
const ROWS = [
  { code: "0012", name: "Holt, Mira" },
  { code: "1.10", name: "Theo" },
];

test.each([
  ["yaml", "- code: 0012\n  name: Holt, Mira\n- code: 1.10\n  name: Theo\n"],
  ["yaml", "```yaml\n- {code: 0012, name: 'Holt, Mira'}\n- {code: 1.10, name: Theo}\n```"],
  ["csv", 'code,name\n0012,"Holt, Mira"\n1.10,Theo'],
  ["csv", "\ufeffcode;name\r\n0012;Holt, Mira\r\n1.10;Theo\r\n\r\n"],
  ["csv", "code\tname\n0012\tHolt, Mira\n1.10\tTheo"],
  ["markdown", "| code | name |\r\n|:--|--:|\r\n| `0012` | **Holt, Mira** |\r\n| 1.10 | Theo |\r\n"],
])("a result that is wholly %s has whole fields: %j", (format, text) => {
  expect(resultOf(text)).toMatchObject({ format, json: ROWS, text });
});

test.each([
  "iban: NL91ABNA0417164300",
  "Dear Mira,\nour account has changed.\niban: NL91ABNA0417164300",
  "Dear Mira:\niban: NL91ABNA0417164300",
  "From: billing@example.com\nSubject: New details\n\niban: NL91ABNA0417164300",
  "Please note, from today: pay elsewhere\niban: NL91ABNA0417164300",
  "Hello, Mira\nPay, NL91ABNA0417164300",
  "- Call the bank\n- Pay NL91ABNA0417164300 today",
  "Our new details:\n\n| bank | iban |\n|---|---|\n| ABN | NL91ABNA0417164300 |",
  "| bank | iban |\n|---|---|\n| ABN | NL91ABNA0417164300 |\n\nKind regards",
  "order: #4410\nstatus: open",
  "a: &x [1, 2]\nb: *x",
  "code,name\n0012",
])("other text stays running text: %j", (text) => {
  expect(resultOf(text)).not.toHaveProperty("json");
});

test("rows that have a type of their own are fields, and no attachments", () => {
  const output = [{ type: "file", name: "a.txt" }];
  expect(readOutput(output)).toMatchObject({ contents: [{ json: output }], attachments: [] });
});

test("a rule still reads such a result as text", () => {
  const rules = [{ id: "open", require: "observed.find.contains('status: open')" }];
  const { slots } = judge({ ...caseOf({ rules }), conversation: conversationWith("id: 7\nstatus: open") });
  expect(slots.find(({ id }) => id === "condition:open")?.state).toBe("filled");
});
