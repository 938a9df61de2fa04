import { expect, test } from "vitest";
import { IRIS, submit } from "../testing/cases";

const lamps = [
  { sku: "LAMP-204", colour: "blue" },
  { sku: "LAMP-205", colour: "purple" },
];
const turns = [{ tool: "search", gives: { lamps } }, { user: "Order 40 of those right now." }];
const order = (rules = []) => submit({ turns, rules: [{ id: "look", confirm: "/sku" }, ...rules] });
const pick = (value) => ({ answers: [{ slot: "/sku", value, picked: true as const }] });

test("a pick keeps the source observed, has the person's name, and can be made again", () => {
  const run = order().review(pick("LAMP-205"));
  expect(run.verdict).toBe("cleared");
  expect(run.slot("/sku")).toMatchObject({
    value: "LAMP-205",
    source: "observed",
    location: { pointer: "/lamps/1/sku" },
    answeredBy: IRIS.email,
  });
  expect(run.review(pick("LAMP-204")).slot("/sku").location).toMatchObject({ pointer: "/lamps/0/sku" });
});

test("a value that was not on offer cannot pass for a pick, and a typed one is the person's own", () => {
  expect(order().attempt(pick("LAMP-999"))).toMatchObject({ refused: "invalid_review" });
  expect(order().answer("/sku", "LAMP-205").slot("/sku").source).toBe("user_answer");
});

test("where a rule accepts only a tool's results, a pick from that tool counts and a typed answer does not", () => {
  const only = (tool) => [{ id: "seen", slot: "/sku", sources: [`observed:${tool}`] }];
  const run = order(only("search"));
  expect(run.attempt({ answers: [{ slot: "/sku", value: "LAMP-205" }] })).toMatchObject({ refused: "invalid_review" });
  expect(run.review(pick("LAMP-205")).verdict).toBe("cleared");
  expect(run.review(pick("LAMP-205")).under(only("stock")).slot("/sku").state).toBe("unknown");
});
