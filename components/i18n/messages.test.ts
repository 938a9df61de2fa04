import { createTranslator } from "use-intl/core";
import { expect, test } from "vitest";
import { leavesOf } from "@/lib/contract/pointer";
import { browserLanguage } from "./language";
import { messagesIn } from "./messages";

/** Braces alternate between a placeholder and a branch of its text. */
function placeholders(text) {
  const names = new Set(text.match(/<\w+>/g));
  let depth = 0;
  for (const [brace] of text.matchAll(/\{\w*|\}/g)) {
    if (brace === "}") depth -= 1;
    else if (depth++ % 2 === 0) names.add(brace);
  }
  return [...names].sort();
}

const outline = (language) =>
  Object.fromEntries(leavesOf(messagesIn(language)).map(({ pointer, value }) => [pointer, placeholders(value)]));

test("Dutch has the keys and placeholders of English", () => {
  expect(outline("nl")).toEqual(outline("en"));
});

test.each(["en", "nl"])("every message in %s is valid ICU", (locale) => {
  const invalid = [];
  const t = createTranslator({
    locale,
    messages: messagesIn(locale),
    onError: (error) => error.code === "INVALID_MESSAGE" && invalid.push(error.message),
  });
  for (const { pointer } of leavesOf(messagesIn(locale))) t(pointer.slice(1).replaceAll("/", "."), {});
  expect(invalid).toEqual([]);
});

test.each([
  ["nl-BE,nl;q=0.9,en;q=0.8", "nl"],
  ["fr-FR, NL;q=0.7, en;q=0.5", "nl"],
  ["en-GB,nl;q=0.9", "en"],
  ["constructor", "en"],
  [null, "en"],
])("a browser that asks for %s gets %s", (header, language) => {
  expect(browserLanguage(header)).toBe(language);
});
