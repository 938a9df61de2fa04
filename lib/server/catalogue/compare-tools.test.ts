import { expect, test } from "vitest";
import { compareTools, compareWithCatalogue } from "./compare-tools";

const tool = (properties = {}, rest = {}, schema = {}) => ({
  name: "pay",
  inputSchema: { type: "object", properties, ...schema },
  ...rest,
});
const amount = (description = "", more = {}) => ({ amount: { type: "number", description, ...more } });
const effects = (...names) => tool({}, { _meta: { "paraaf/effects": names } });
const payee = (description) => ({ payee: { description, properties: { iban: { type: "string" } } } });
const anyKey = (description) => tool({}, {}, { additionalProperties: { description } });

test.each([
  ["a reworded description", tool(amount("Euro")), tool(amount("In euro")), []],
  ["[verify] for [confirm]", tool(amount("[confirm]")), tool(amount("[VERIFY]")), []],
  ["a label that moves", tool(amount("[confirm]")), tool(amount(), { description: "[confirm] amount" }), []],
  [
    "a label that is now misspelt",
    tool(amount("[confirm]")),
    tool(amount("[confrim]")),
    [{ kind: "label_removed", pointer: "/amount", text: "[confirm]" }],
  ],
  [
    "a label on an object",
    tool(payee("[confirm]")),
    tool(payee("")),
    [{ kind: "label_removed", pointer: "/payee", text: "[confirm]" }],
  ],
  ["a label on unnamed keys", anyKey("[confirm]"), anyKey(""), [{ kind: "label_removed", text: "[confirm]" }]],
  [
    "a reworded condition",
    tool({}, { description: "[required] It is paid" }),
    tool({}, { description: "[required] It exists" }),
    [
      { kind: "label_removed", text: "[required] It is paid" },
      { kind: "label_added", text: "[required] It exists" },
    ],
  ],
  [
    "a field that is no longer required",
    tool(amount(), {}, { required: ["amount"] }),
    tool(amount()),
    [{ kind: "no_longer_required", pointer: "/amount" }],
  ],
  [
    "a new default",
    tool(amount()),
    tool(amount("", { default: 900 })),
    [{ kind: "default_set", pointer: "/amount", text: "900" }],
  ],
  ["a first effect", tool(), effects("pay"), []],
  ["one more effect", effects("pay"), effects("pay", "close"), [{ kind: "effect_added", text: "close" }]],
  ["no effects any more", effects("pay"), tool(), [{ kind: "effects_dropped" }]],
  [
    "other fields",
    tool(amount()),
    tool(payee("")),
    [
      { kind: "field_added", pointer: "/payee" },
      { kind: "field_removed", pointer: "/amount" },
    ],
  ],
])("%s", (_, before, after, changes) => {
  expect(compareTools(before, after)).toEqual(changes);
});

test("a new tool that takes another provider's name says so", () => {
  const catalogue = [{ provider: "bank", version: 1, acceptedAt: "", definition: tool() }];
  expect(compareWithCatalogue(catalogue, "shop", tool()).changes).toEqual([{ kind: "name_shared", text: "bank" }]);
  expect(compareWithCatalogue(catalogue, "bank", tool()).changes).toEqual([]);
});

test("a field that is no longer secret is named as a loosening, and another way to say that it is secret is not", () => {
  const withPin = (pin, name = {}) => tool({ pin, name });
  const lifted = { kind: "label_removed", text: "[secret]" };
  const before = withPin({ writeOnly: true });
  expect(compareTools(before, withPin({}))).toContainEqual(lifted);
  expect(compareTools(before, withPin({}, { writeOnly: true }))).toContainEqual(lifted);
  expect(compareTools(before, withPin({ format: "password" }))).not.toContainEqual(lifted);
});
