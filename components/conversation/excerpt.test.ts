import { expect, test } from "vitest";
import { describingPointer, recordAround, sentenceAround } from "./excerpt";

const around = (text, quote) => {
  const start = text.indexOf(quote);
  const { before, after } = sentenceAround(text, start, start + quote.length);
  return `${before}[${quote}]${after}`;
};

test.each([
  ["Hello. Do not pay 250 euro today. Thanks!", "250", "Do not pay [250] euro today."],
  ["Hello. Anna gets 19.99, e.g. for lunch", "lunch", "Anna gets 19.99, e.g. for [lunch]"],
  ["Hi. 250 is fine", "250", "[250] is fine"],
  ["one\ntwo 5\r\nthree", "5", "two [5]"],
])("finds the sentence in %j", (text, quote, sentence) => {
  expect(around(text, quote)).toBe(sentence);
});

test("marks where a long sentence goes on", () => {
  expect(around(`${"word ".repeat(60)}250${" word".repeat(60)}`, "250")).toMatch(/^… word .*\[250\].* word …$/);
});

test("shows a value among the fields of its own record", () => {
  const order = { id: 7, items: [{ sku: "A" }, { sku: "B", name: "Lamp", options: { colour: "red" }, tags: ["x"] }] };
  expect(recordAround(order, "/items/1/sku")).toEqual({
    path: ["items", "1"],
    fields: [
      { name: "sku", text: "B", isHit: true },
      { name: "name", text: "Lamp", isHit: false },
      { name: "colour", text: "red", isHit: false },
    ],
    more: 1,
  });
});

test("keeps the hit in a wide record, in a list and at the root", () => {
  const wide = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`f${index}`, index]));
  const hits = (root, pointer) => recordAround(root, pointer).fields.filter((field) => field.isHit);
  expect(hits(wide, "/f29")).toMatchObject([{ name: "f29", text: "29" }]);
  expect(hits({ orders: ["a", "b"] }, "/orders/1")).toMatchObject([{ name: "orders", text: "b" }]);
  expect(hits("alone", "")).toMatchObject([{ text: "alone" }]);
});

test("an id in a bare list is explained by its record, unless several have it", () => {
  const order = { items: [{ id: "a" }, { id: "b", replaces: "a" }], shipped: ["a", "b"] };
  expect(describingPointer(order, "/shipped/1")).toBe("/items/1/id");
  expect(describingPointer(order, "/shipped/0")).toBeUndefined();
});
