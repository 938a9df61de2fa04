import { expect, test } from "vitest";
import { objectOf, submit, text, toolOf } from "../testing/cases";
import { describeFields } from "./describe-fields";

const tool = toolOf({
  ...objectOf(
    {
      orderId: { allOf: [{ $ref: "#/$defs/code" }], description: "[confirm] As on the invoice" },
      size: { oneOf: [{ const: "small" }, { const: "large" }] },
      due: { anyOf: [{ type: "string", format: "date" }, { type: "null" }], default: null },
      tags: { type: "array", description: "Labels for the box", items: text },
      extra: { type: "object" },
      ship: objectOf({ city: text }),
    },
    ["orderId", "ship"],
  ),
  $defs: { code: { type: "string", minLength: 3, description: "A code" } },
});
const draft = { orderId: "A-1", size: "small", due: "2031-01-01", tags: ["a", "b"], extra: { colour: "red" } };
const fields = describeFields(tool, submit({ tool, draft }).step);

test("resolves references, and takes the labels out of the description", () => {
  expect(fields["/orderId"]).toMatchObject({
    title: "Order ID",
    description: "As on the invoice",
    required: true,
    schema: { type: "string", minLength: 3 },
  });
  expect(fields["/ship"]).toMatchObject({ required: true, schema: { type: "object" } });
});

test("offers every option of a union, not only the model's pick", () => {
  expect(fields["/size"]?.schema).toEqual({ enum: ["small", "large"] });
  expect(fields["/due"]?.schema).toEqual({ type: ["string", "null"], format: "date", default: null });
});

test("an item takes its list's words, and can be left out", () => {
  expect(fields["/tags/0"]).toMatchObject({ name: "tags", description: "Labels for the box", required: false });
});

test("marks a key that the schema does not name", () => {
  expect(fields["/extra/colour"]).toMatchObject({ name: "colour", named: false });
});
