import { expect, test } from "vitest";
import { lookUp, outcomeOf, round } from "../testing/look-up";

const outcome = (said, draft, schemas = {}) => lookUp(said, draft, { schemas }).map(outcomeOf).join(" ");
const asides = (count) => Array.from({ length: count }, () => "Sorry, the cat is on the desk.");
const PASTE = "The report goes on. ".repeat(1_500);
const NAMES = Array.from({ length: 80 }, (_, at) => `guest${at}`);

test("a correction counts however many others come before it, or after it", () => {
  expect(outcome(["Send 500.", ...asides(100), "Sorry, make that 50."], { amount: 500 })).toBe("taken_back");
  expect(outcome(["Send 500.", "Sorry, make that 50.", ...asides(100)], { amount: 500 })).toBe("taken_back");
  expect(outcome(["Send 500.", ...asides(100)], { amount: 500 })).toBe("filled");
});

test("a value that is older than the corrections that are read is in doubt, until it is said again", () => {
  expect(outcome(["Send 500.", ...asides(201)], { amount: 500 })).toBe("unread");
  expect(outcome(["Send 500.", ...asides(201), "Send 500."], { amount: 500 })).toBe("filled");
});

test("the middle of a very long message hides no correction or refusal", () => {
  expect(outcome(`Send 500. ${PASTE} Sorry, make that 50. ${PASTE}`, { amount: 500 })).toBe("taken_back");
  expect(outcome(`Send 500. ${PASTE} Do not send 500. ${PASTE}`, { amount: 500 })).toBe("unread");
  expect(outcome(`Send 500. ${PASTE} ${PASTE}`, { amount: 500 })).toBe("filled");
});

test("a long sentence hides no negation or new value", () => {
  const aside = (words) => "very ".repeat(words);
  expect(outcome(`Do not send the ${aside(50)}late invoice to Eva`, { to: "Eva" })).toBe("negated");
  expect(outcome(`Do not send the ${aside(100)}late invoice to Eva`, { to: "Eva" })).toBe("unread");
  expect(outcome(`Send the ${aside(100)}late invoice to Eva`, { to: "Eva" })).toBe("filled");
  expect(outcome(`Send 500. Sorry, it is ${aside(100)}much less, 50`, { amount: 500 })).toBe("unread");
});

test("a list of what is ruled out may be long", () => {
  expect(outcome(`Invite all except ${NAMES.slice(0, 12).join(" and ")}`, { name: "guest11" })).toBe("negated");
  expect(outcome(`Do not invite ${NAMES.slice(0, 20).join(", ")} or Eva`, { name: "guest2" })).toBe("negated");
});

test("a long enum or description hides nothing", () => {
  const colour = { enum: [...NAMES, "red", "blue"] };
  expect(outcome("Paint it red. Sorry, blue.", { colour: "red" }, { colour })).toBe("taken_back");
  const amount = { description: `${"The amount to charge. ".repeat(40)}It is in cents.` };
  expect(outcome("Charge 12 euro", { amount: 12 }, { amount })).toBe("unknown");
});

test("a number in the middle of a very long argument is still an echo", () => {
  const written = round("write", { text: `${PASTE} 4821 ${PASTE}` }, "ok");
  expect(outcome(["Pay it.", written, round("read", {}, { amount: 4821 })], { amount: 4821 })).toBe("unknown");
});
