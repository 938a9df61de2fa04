import { expect, test } from "vitest";
import { objectOf, ORDER, orderTool, submit, text } from "./testing/cases";

const asked = (setup) => Object.fromEntries(submit(setup).judgement.questions.map(({ slot, text }) => [slot, text]));
const sku = (description: string) => ({
  tool: orderTool({ sku: { ...text, description } }),
  draft: { sku: "DESK-881" },
});

test("all that is open is one batch, in English or Dutch", () => {
  const setup = { draft: { quantity: 7 }, intent: { action: "Order" } };
  expect(Object.keys(asked(setup))).toEqual(["intent:timing", "/quantity", "/sku"]);
  expect(asked(setup)["/quantity"]).toBe("What should “Quantity” be?");
  expect(asked({ ...setup, locale: "nl-BE" })["/quantity"]).toBe("Wat moet er bij “Quantity” staan?");
});

test("the description helps, unless it gives the guess or a name from code away", () => {
  expect(asked(sku("The article's code, such as DESK-881"))["/sku"]).toBe("What should “SKU” (article's code) be?");
  expect(asked(sku("The SKU on the shelf"))["/sku"]).toBe("What should “SKU on the shelf” be?");
  for (const description of ["Usually desk-881", "Passed to place_order"]) {
    expect(asked(sku(description))["/sku"]).toBe("What should “SKU” be?");
  }
});

test("items are told apart, and a key that the model made up is not shown", () => {
  const tool = orderTool({ lines: { type: "array", items: objectOf({ code: text }, ["code"]) } });
  const questions = asked({ tool, draft: { ...ORDER, lines: [{}, {}], rush_fee: 99 } });
  expect(questions["/lines/1/code"]).toBe("What should “Code” (item 2) be?");
  expect(questions["/rush_fee"]).not.toMatch(/rush|99/i);
});

test("a condition shows neither the tool's name nor words that the model made up", () => {
  const tool = orderTool({}, { description: "[required] The buyer knows what place_order costs" });
  const questions = asked({ tool, intent: { action: "Order", timing: "right now", conditions: ["under 99 euro"] } });
  expect(questions["condition:required-1"]).toBe("Is this the case: “The buyer knows what this action costs”?");
  expect(questions["condition:intent-1"]).not.toContain("99");
});

test("the user is not asked what asking cannot mend", () => {
  const rules = [
    { id: "look", confirm: "call" },
    { id: "stock", require: "state.left > 0" },
    { id: "saved", slot: "/sku", sources: "preset" },
  ];
  expect(asked({ rules, draft: { ...ORDER, quantity: "40" } })).toEqual({});
});
