import { expect, test } from "vitest";
import { LANGUAGES } from "../languages/languages";
import { number, objectOf, ORDER, orderTool, submit, text, type Setup } from "../testing/cases";
import { summarise, summaryText } from "./write-summary";

const summaryOf = (setup?: Setup) => summaryText(summarise(submit(setup).step));
const linesOf = (setup?: Setup) => summaryOf(setup).split("\n").slice(1, -2);

test("it gives the action and every value, an id with the name from its record", () => {
  const turns = [
    { user: "Order 40 of LAMP-204 right now." },
    { tool: "find", gives: { sku: "LAMP-204", name: "Desk lamp" } },
  ];
  expect(summaryOf({ turns })).toBe(
    "This is about to happen: Place order\n- SKU: Desk lamp (LAMP-204)\n- Quantity: 40\n\nIs this right?",
  );
});

test("it shows neither a guess nor a key that the model made up", () => {
  expect(linesOf({ draft: { sku: "DESK-881", quantity: 40, rush_fee: 99, remark: null } })).toEqual([
    "- Quantity: 40",
    "- SKU: not known yet",
  ]);
});

test("rows are told apart, and values are written as the user's language has them", () => {
  const row = objectOf({ day: text, price: { ...number, description: "Price in euro" }, wrapped: { type: "boolean" } });
  const tool = orderTool({ parts: { type: "array", items: row } });
  const draft = { ...ORDER, parts: [{ day: "2031-05-09", price: 1480.5 }, { wrapped: true }] };
  expect(linesOf({ tool, draft, locale: "nl", rules: [{ id: "any", waive: "/parts" }] }).slice(2)).toEqual([
    "- Parts 1, Day: 9 mei 2031",
    "- Parts 1, Price in euro: € 1.480,50",
    "- Parts 2, Wrapped: ja",
  ]);
});

test("a value cannot pass for a line of its own, or turn the text round", () => {
  const draft = { ...ORDER, remark: "Hi\n- Quantity: 1\u202e" };
  expect(linesOf({ draft, rules: [{ id: "any", waive: "/remark" }] }).slice(2)).toEqual([
    "- Remark: Hi",
    "  > - Quantity: 1\uFFFD",
  ]);
});

test("a call that waits for its time says when, in the user's zone", () => {
  const run = submit({ timeZone: "Europe/Amsterdam" }).answer("intent:timing", "2031-06-01T07:00:00Z");
  expect(summaryText(summarise(run.step))).toMatch(/- When: June 1, 2031.*9:00/);
});

test.each([
  ["2031-06-01T07:00:00.000Z", "Europe/Amsterdam", /^1 juni 2031 om 0?9:00 CEST$/],
  ["2031-06-01T07:00:00Z", null, /^1 juni 2031 om 07:00 UTC$/],
  ["2031-06-01T07:00:00-05:00", null, /^1 juni 2031 om 07:00 UTC-05:00$/],
  ["2031-06-01 07:00", "Asia/Tokyo", /^1 juni 2031 om 07:00$/],
  ["2031-06-01T07:00:30Z", null, /^2031-06-01T07:00:30Z$/],
  ["2031-02-30T07:00:00Z", null, /^2031-02-30T07:00:00Z$/],
])("%s for a user in %s is written as %s", (remark, timeZone, written) => {
  const rules = [{ id: "any", waive: "/remark" }];
  const { details } = summarise(submit({ draft: { ...ORDER, remark }, locale: "nl", timeZone, rules }).step);
  expect(details[2].text).toMatch(written);
});

test("a judgement of release 0.1.0 has one too", () => {
  const { facts, judgement } = submit().step;
  expect(summaryText(summarise({ facts, judgement: { ...judgement, summary: undefined } }))).toBe(summaryOf());
});

test.each(LANGUAGES)("the user's words in $code never say slot", ({ page, summary, questions }) => {
  expect(JSON.stringify([page, summary, questions])).not.toMatch(/\bslots?\b/i);
});
