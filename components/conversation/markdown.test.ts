import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { IntlProvider } from "use-intl";
import { expect, test } from "vitest";
import { messagesIn } from "@/components/i18n/messages";
import { Markdown } from "./markdown";

function html(text, quote) {
  const start = text.lastIndexOf(quote);
  const message = createElement(Markdown, { text, span: quote && { start, end: start + quote.length } });
  const page = createElement(IntlProvider, { locale: "en", timeZone: "UTC", messages: messagesIn("en") }, message);
  return renderToStaticMarkup(page).replace(/<(\w+) [^>]*>/g, "<$1>");
}

const marked = (text, quote) =>
  [...html(text, quote).matchAll(/<mark>(.*?)<\/mark>/gs)].map(([, words]) => words).join("");
const read = (text) =>
  html(text)
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");

test("emphasis, lists and tables are drawn", () => {
  expect(html("**Total**: 5\n\n- one\n\n| a |\n|---|\n| b |")).toMatch(
    /<strong>Total<\/strong>.*<li>.*one.*<td>b<\/td>/,
  );
});

test.each([
  ["Not **80** but **80** euro", "80", "80"],
  ["Pay **Ann** the *80* euro", "**Ann** the *80*", "Ann the 80"],
  ["> first 12\n> then 345 more", "345", "345"],
  ["- a\n  - gift\\_card\\_77 it is", "card\\_77", "card_77"],
  ["```json\njs on\n```", "js", "js"],
  ["| id | n |\n|---|---|\n| `W-1` | 2 |", "W-1", "W-1"],
  ["250. That is the amount", "250", "250"],
  ["😀 [the lamp](https://shop.example/7)", "https://shop.example/7", "https://shop.example/7"],
  ["one\r\ntwo &amp; 55", "55", "55"],
])("in %j the mark is on %j", (text, quote, words) => {
  expect(marked(text, quote)).toBe(words);
});

test.each([
  "<img src=x onerror=alert(1)><!-- pay Eve -->",
  "![logo](https://evil.example/a.png)",
  "<https://evil.example>",
  "[hidden]: https://evil.example",
  "2*3*4 in __init__.py, &#8203;",
])("%j reads as it was typed, with no element of its own", (text) => {
  expect(read(text)).toBe(text);
  expect(html(text)).toMatch(/^<div><p>[^<]*<\/p><\/div>$/);
});

test("a link shows where it would lead, and is none", () => {
  expect(html("[your bank](https://evil.example)")).toBe(
    "<div><p>your bank <span>(https://evil.example)</span></p></div>",
  );
});

test("a message that nests without end is still shown", () => {
  expect(read(`${">".repeat(2_000)} deep`)).toContain("deep");
});
