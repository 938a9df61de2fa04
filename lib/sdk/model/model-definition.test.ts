import { expect, test } from "vitest";
import { modelDefinition } from "./model-definition";
import { plainMessages } from "./plain-messages";

test("required fields become omittable at every level, and the original is untouched", () => {
  const line = { type: "object", required: ["sku"], properties: { required: { type: "boolean" } } };
  const inputSchema = {
    properties: {
      lines: { items: line },
      pay: { oneOf: [{ $ref: "#/$defs/card" }] },
      note: { const: { required: [] } },
    },
    $defs: { card: { description: "A card.", required: ["number"] } },
    if: { required: ["pay"] },
  };
  const { paraaf, ...properties } = modelDefinition({ name: "order", inputSchema }).inputSchema.properties;
  expect(properties).toEqual({
    lines: { items: { type: "object", properties: line.properties, description: "Needed before it can run: sku." } },
    pay: { anyOf: [{ $ref: "#/$defs/card" }] },
    note: { const: { required: [] } },
  });
  expect(modelDefinition({ name: "order", inputSchema }).inputSchema).toMatchObject({
    $defs: { card: { description: "A card. Needed before it can run: number." } },
    if: { required: ["pay"] },
  });
  expect(line.required).toEqual(["sku"]);
  expect(paraaf.properties).not.toHaveProperty("remember");
});

test("a tool with a field named paraaf is refused", () => {
  expect(() => modelDefinition({ name: "sign", inputSchema: { properties: { paraaf: {} } } })).toThrow(
    "sign has a field",
  );
});

test("the bytes of files are left out of messages, and text is not", () => {
  const long = "A".repeat(5_000);
  const content = [
    { image: Buffer.from(long) },
    { image_url: { url: `data:image/png;base64,${long}` } },
    { text: long },
  ];
  expect(plainMessages([{ content }])).toEqual([
    { content: [{ image: "" }, { image_url: { url: "" } }, { text: long }] },
  ]);
});
