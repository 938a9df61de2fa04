import { expect, test } from "vitest";
import { escapeInvisible, splitInvisible } from "./invisible";

test.each([
  ["a zero-width space", "pay\u200Bpal", "pay[U+200B]pal"],
  ["a direction override", "invoice\u202Efdp.exe", "invoice[U+202E]fdp.exe"],
  ["a tag character", "ok\u{E0041}", "ok[U+E0041]"],
  ["a joiner between Latin letters", "a\u200Db", "a[U+200D]b"],
  ["a joiner between Arabic digits", "١\u200C٢", "١[U+200C]٢"],
  ["a selector after a digit", "1\uFE0F0", "1[U+FE0F]0"],
  ["a second selector after an emoji", "❤\uFE0F\uFE0F", "❤\uFE0F[U+FE0F]"],
  ["a Hangul filler", "\u3164", "[U+3164]"],
  ["a no-break space", "1\u00A0000", "1[U+00A0]000"],
  ["a lone carriage return", "safe\rrm", "safe[U+000D]rm"],
  ["a terminal escape", "\u001B[2J", "[U+001B][2J"],
])("marks %s", (_name, text, shown) => {
  expect(escapeInvisible(text)).toBe(shown);
});

test.each([
  "مرحبا بالعالم",
  "שָׁלוֹם עולם",
  "می\u200Cخواهم",
  "👩🏽\u200D💻 ❤\uFE0F 1\uFE0F\u20E3",
  "one\r\n\ttwo\n",
  "é 日本語",
])("leaves %j alone", (text) => {
  expect(splitInvisible(text)).toEqual([{ text }]);
});

test("counts a run, and marks blanks at the ends of a value", () => {
  expect(splitInvisible(" a b\u200B\u200B\u200Bc ", true)).toEqual([
    { hidden: " ", count: 1 },
    { text: "a b" },
    { hidden: "\u200B", count: 3 },
    { text: "c" },
    { hidden: " ", count: 1 },
  ]);
});
