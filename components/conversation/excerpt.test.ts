import { expect, test } from "vitest";
import { sentenceAround } from "./excerpt";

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
