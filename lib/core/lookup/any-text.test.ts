import fc from "fast-check";
import { expect, test } from "vitest";
import { after, PAY } from "../request/testing/calls";
import { assistant, lookUp, round } from "./testing/look-up";

const PIECES = (
  "0|1|9|12|24|31|99|250|1,250|2028|9999|-|/|.|:|,|+|€|%|#|'|\n|  |\u00a0|e99|k|t|z|pm|at |om |in |half |the |th|may |feb |friday|" +
  "tomorrow|next |week|uur|utc+99|not |sorry|to |between |hundred |een |10:00:99|2028-02-30|nl91|é|\ud800|田|__proto__|constructor"
).split("|");
const text = fc.array(fc.constantFrom(...PIECES, " ", " ", " "), { maxLength: 14 }).map((pieces) => pieces.join(""));
const value = fc.oneof(
  text,
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.constantFrom(1, 250, true, null, "12:00", "2028-05-10T12:00:00Z", "2028-05-12"),
);
const options = fc.record({
  locale: fc.constantFrom(null, "nl-NL", "en-US", "ar-EG"),
  timeZone: fc.constantFrom(null, "Asia/Kathmandu"),
});

test("no text makes the lookup throw, and a quote is always the text at its place", () => {
  const property = fc.property(text, text, value, options, (said, other, draft, setting) => {
    const [found] = lookUp([said, assistant(other), round("find", { q: other }, { other })], { field: draft }, setting);
    const location = found!.hit?.source === "instruction" ? found!.hit.location : {};
    if ("start" in location)
      expect(location).toMatchObject({ quote: said.slice(Number(location.start), location.end) });
    const run = after(`${said} | >${other} | ${other}`, { ...PAY, ...setting, intent: { timing: said } });
    expect(run.slot("intent:timing").value ?? "now").toMatch(/^now$|^\d{4}-.*Z$/);
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});

test("a request is read at either end of a very long text", () => {
  const filler = " lorem ipsum".repeat(20_000);
  const findings = lookUp(`Pay 250 euro${filler} to AC-4471${filler} on 3 June`, {
    amount: 250,
    to: "AC-4471",
    date: "2028-06-03",
  });
  expect(findings.map(({ hit }) => hit?.location)).toMatchObject([
    { quote: "250" },
    { quote: "AC-4471" },
    { quote: "3 June" },
  ]);
});

test("a result vouches for nothing after a call that was too large to read", () => {
  const passed = { ["k".repeat(2000)]: "AC-4471" };
  expect(lookUp([round("check", passed, { account: "AC-4471" })], { to: "AC-4471" })[0]!.hit).toBeNull();
});
