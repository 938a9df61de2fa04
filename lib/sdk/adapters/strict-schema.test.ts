import { expect, test } from "vitest";
import { withNulls, withOptionalFields } from "./strict-schema";

const line = { required: ["sku", "note"], properties: { sku: { type: "string" }, note: { type: ["string", "null"] } } };
const strict = {
  required: ["lines", "gift"],
  properties: { lines: { items: { $ref: "#/$defs/line" } }, gift: { anyOf: [line, { type: "null" }] } },
  $defs: { line },
};

test("a nullable field counts as optional", () => {
  expect(withOptionalFields(strict)).toMatchObject({ required: ["lines"], $defs: { line: { required: ["sku"] } } });
});

test("what was left out comes back as null, through references, lists and nullable objects", () => {
  expect(withNulls({ lines: [{ sku: "a" }] }, strict, strict)).toEqual({
    lines: [{ sku: "a", note: null }],
    gift: null,
  });
  expect(withNulls({ gift: { sku: "b" } }, strict, strict)).toEqual({ gift: { sku: "b", note: null } });
});
