import { expect, test } from "vitest";
import { ASKED, objectOf, ORDER, orderTool, submit, text } from "../testing/cases";
import { readLabels } from "./labels";

const described = (description: string) => submit({ tool: orderTool({}, { description }) });
const labelled = (description: string, type = "string") => ({ type, description });

test("a label's text runs to the next label or the end of the line, in any letter case", () => {
  expect(readLabels("Orders. [REQUIRED] In stock [Verify]: Final\r\n[notice] A fee applies\nThe end.")).toEqual({
    labels: [
      { kind: "required", text: "In stock" },
      { kind: "confirm", text: "Final" },
      { kind: "notice", text: "A fee applies" },
    ],
    prose: "Orders. In stock Final\n\nThe end.",
  });
});

test("names of top-level fields label those fields; anything else is prose", () => {
  expect(described("[confirm] `sku` and quantity.").open).toEqual({
    "/sku": "unconfirmed",
    "/quantity": "unconfirmed",
  });
  expect(described("[required] remark").open).toEqual({ "/remark": "unknown" });
  expect(described("[confirm] sku, price\n[confirm]").open).toEqual({
    "confirm:confirm-1": "unconfirmed",
    "confirm:confirm-2": "unconfirmed",
  });
  expect(described("The buyer has a budget [required]").slot("condition:required-1").text).toBe(
    "The buyer has a budget",
  );
});

test("a field that a label requires needs a value, whatever the schema allows", () => {
  const tool = orderTool({ remark: { type: ["string", "null"], default: null, description: "[required]" } });
  for (const draft of [ORDER, { ...ORDER, remark: null }, { ...ORDER, remark: "" }]) {
    expect(submit({ tool, draft }).slot("/remark")).toMatchObject({
      state: "unknown",
      reasons: [{ code: "missing", label: "required" }],
    });
  }
  expect(submit({ tool }).attempt({ answers: [{ slot: "/remark", omit: true }] })).toMatchObject({
    refused: "invalid_review",
  });
});

test("null does not escape a label that stands in the other branch", () => {
  const tool = orderTool({ remark: { anyOf: [labelled("[required] [notice] It is printed"), { type: "null" }] } });
  expect(submit({ tool, draft: { ...ORDER, remark: null } }).open).toEqual({
    "/remark": "unknown",
    "notice:notice-1": "unconfirmed",
  });
});

test("a confirm label covers all that is under its field, empty values too", () => {
  const tool = orderTool({ ship: { ...objectOf({ city: text, door: text }), description: "[confirm]" } });
  const run = submit({
    tool,
    draft: { ...ORDER, ship: { city: "Delft", door: "" } },
    turns: [ASKED, { user: "Ship to Delft." }],
  });
  expect(run.open).toEqual({ "/ship/city": "unconfirmed", "/ship/door": "unconfirmed" });
  expect(run.approve("/ship/door").slot("/ship/door").state).toBe("waived");
});

test("a confirm label counts in each branch that the value could be, and in no other", () => {
  const branch = (kind: string, city) => objectOf({ kind: { const: kind }, city });
  const turns = [ASKED, { user: "By pickup in Delft." }];
  const state = (anyOf, ship) =>
    submit({ tool: orderTool({ ship: { anyOf } }), draft: { ...ORDER, ship }, turns }).slot("/ship/city").state;
  const branches = [branch("pickup", text), branch("courier", labelled("[confirm]"))];
  expect(state(branches, { city: "Delft" })).toBe("unconfirmed");
  expect(state(branches, { kind: "pickup", city: "Delft" })).toBe("filled");
});

test("a confirm label inside a preset's object counts", () => {
  const tool = orderTool({ ship: objectOf({ city: labelled("[confirm]") }) });
  const presets = [{ id: "pre_1", slot: "/ship", value: { city: "Delft" }, user: null }];
  expect(submit({ tool, presets }).open).toEqual({ "/ship": "unconfirmed" });
});

test("notices keep their numbers, whichever fields the call has", () => {
  const fields = {
    ship: objectOf({ city: labelled("[notice] Couriers cost more") }),
    gift: labelled("[notice] Gifts are final"),
  };
  const run = submit({ tool: orderTool(fields, { description: "[notice] Prices exclude tax" }) });
  const notices = run.judgement.slots.filter(({ kind }) => kind === "notice");
  expect(notices.map(({ id, value }) => [id, value])).toEqual([
    ["notice:notice-1", "Prices exclude tax"],
    ["notice:notice-3", "Gifts are final"],
  ]);
});

test("a notice is given once the user has replied to it, or a person approves it", () => {
  const tool = orderTool({}, { description: "[notice] Prices exclude tax" });
  const told = [ASKED, { assistant: "Prices exclude tax." }];
  expect(submit({ tool, turns: told }).verdict).toBe("pending");
  expect(submit({ tool, turns: [...told, { user: "Fine." }] }).verdict).toBe("cleared");
  expect(submit({ tool }).approve("notice:notice-1").verdict).toBe("cleared");
});
