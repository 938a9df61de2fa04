import { expect, test } from "vitest";
import { toCsv } from "./csv";

test.each(["=1+1", "+1", "-1", "@A1", "\tx", "\rx", "  =1+1", "\u200B=1", "\n=1", "＝1"])("%j stays text", (text) => {
  expect(toCsv([[text]])).toBe(`"'${text}"\r\n`);
});

test("other cells are left as they are", () => {
  expect(toCsv([["a=b", 'say "hi", twice', -5, null, undefined]])).toBe('"a=b","say ""hi"", twice",-5,,\r\n');
});
