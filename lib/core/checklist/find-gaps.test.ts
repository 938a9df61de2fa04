import { expect, test } from "vitest";
import { objectOf, text, toolOf } from "../testing/cases";
import { findGaps } from "./find-gaps";

const said = (description: string) => ({ ...text, description });
const complete = {
  ...toolOf(objectOf({ sku: said("The article [confirm]") })),
  _meta: { "paraaf/effects": ["order_placed"] },
};

test("a complete definition has no gaps", () => {
  expect(
    findGaps({ ...complete, description: "See [notices](https://example.com). [Optional] [ verify ] sku" }),
  ).toEqual([]);
});

test("names each kind of gap", () => {
  const fields = {
    sku: text,
    extra: { type: "object", description: "More" },
    pin: { ...said("A pin"), pattern: "(.)\\1" },
  };
  const gaps = findGaps({ ...toolOf(objectOf(fields)), description: "[required] It is in stock" });
  expect(gaps.map(({ kind, pointer, text }) => [kind, pointer ?? text])).toEqual([
    ["no_effects", undefined],
    ["prose_condition", "It is in stock"],
    ["undescribed_field", "/sku"],
    ["unnamed_fields", "/extra"],
    ["unchecked_pattern", "/pin"],
  ]);
});

test.each([
  ["[confrim] sku", "confirm"],
  ["[Require] stock", "required"],
  ["[notice: a fee]", "notice"],
  ["<confirm> sku", "confirm"],
  ["[mandatory]", "required"],
])("%s looks like a misspelt label", (description, label) => {
  expect(findGaps({ ...complete, description })).toMatchObject([{ kind: "misspelt_label", cure: `Write [${label}].` }]);
});

test("a read needs no effects and no descriptions", () => {
  expect(findGaps({ ...toolOf(objectOf({ sku: text })), annotations: { readOnlyHint: true } })).toEqual([]);
});
