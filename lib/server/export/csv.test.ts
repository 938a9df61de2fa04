import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { toCsv } from "./csv";

test.each(["=1+1", "+1", "-1", "@A1", "\tx", "\rx", "  =1+1", "\u200B=1", "＝1"])("%j stays text", (text) => {
  expect(toCsv([[text]])).toBe(`"'${text}"\r\n`);
});

test("other cells are left as they are", () => {
  expect(toCsv([["a=b", 'say "hi", twice', -5, null, undefined]])).toBe('"a=b","say ""hi"", twice",-5,,\r\n');
});

test("no cell is a formula where the file is split at semicolons, tabs or line ends, and JSON keeps its values", () => {
  const args = { note: "x;=1+1; @y", amount: -5 };
  const csv = toCsv([["id", "\n=1", 'x;=1+1;y\t+2\n -3;"@4', args]]);
  expect(csv.split(/[;\t\n]/).filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
  expect(JSON.parse(parse(csv)[0]![3]!)).toEqual(args);
});
