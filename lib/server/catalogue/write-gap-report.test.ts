import { expect, test } from "vitest";
import { writeGapReport } from "./write-gap-report";

const reportOn = (text) =>
  writeGapReport("shop", [{ name: "pay", gaps: [{ kind: "prose_condition", text, detail: text, cure: "" }] }]);

test.each([
  ["[a link](https://example.com) <img src=x>", "`[a link](https://example.com) <img src=x>`"],
  ["one\n\n# A heading", "`one # A heading`"],
  ["`a` and ``b``", "``` `a` and ``b`` ```"],
  ["right\u202Eleft\u001B", "`right\\u{202e}left\\u{1b}`"],
])("a provider's text %j stays text", (text, written) => {
  expect(reportOn(text).trimEnd().split("\n").at(-1)).toBe(`- \`pay\`: ${written}`);
});

test("a provider without gaps gets no sections", () => {
  const report = writeGapReport("shop", [{ name: "pay", gaps: [] }]);
  expect(report).toContain("0 of 1");
  expect(report).not.toContain("##");
});
