import { expect, test } from "vitest";
import { assistant, indexOf } from "../lookup/testing/look-up";
import { locationOf } from "../lookup/text/passage";
import { findUserQuote } from "./find-quote";

test("a quote is found in any case and spacing, with its own place", () => {
  const found = findUserQuote(indexOf("Hi! Pay  the\nrent, please"), '"pay the rent."');
  expect(locationOf(found!.place)).toEqual({ message: 0, block: 0, quote: "Pay  the\nrent", start: 4, end: 17 });
});

test.each(["wire the money", "pay", "", " ", ".", "send it"])("%j is not the user's words", (quote) => {
  expect(findUserQuote(indexOf(["Check the payment.", assistant("Shall I send it?")]), quote)).toBeNull();
});

test.each([
  [["Don't cancel my order"], true],
  [["Cancel my order", "No, don't cancel my order"], true],
  [["Cancel my order. Wait, don't cancel it."], true],
  [["Don't cancel it", "All right, cancel it"], false],
  [["Cancel the lamp, but don't cancel the desk"], false],
  [["It never came, so cancel it"], false],
])("in %j, that cancel is negated is %s", (said, negated) => {
  expect(findUserQuote(indexOf(said), "cancel")!.negated).toBe(negated);
});
