import { expect, test } from "vitest";
import { number, objectOf, ORDER, orderTool, submit, text, toolOf } from "./testing/cases";

const asked = (setup) => Object.fromEntries(submit(setup).judgement.questions.map(({ slot, text }) => [slot, text]));
const sku = (description: string) => ({
  tool: orderTool({ sku: { ...text, description } }),
  draft: { sku: "DESK-881" },
});

test("all that is open is one batch, in English or Dutch", () => {
  const setup = { draft: { quantity: 7 }, intent: { action: "Order" } };
  expect(Object.keys(asked(setup))).toEqual(["intent:timing", "/quantity", "/sku"]);
  expect(asked(setup)["/quantity"]).toBe("Could you tell me the quantity?");
  expect(asked({ ...setup, locale: "nl-BE" })["/quantity"]).toBe("Quantity: wat wilt u opgeven?");
});

test("the description helps, unless it gives the guess or a name from code away", () => {
  expect(asked(sku("The article's code, such as DESK-881"))["/sku"]).toBe(
    "Could you tell me the SKU (article's code)?",
  );
  expect(asked(sku("The SKU on the shelf"))["/sku"]).toBe("Could you tell me the SKU on the shelf?");
  for (const description of ["Usually desk-881", "Passed to place_order"]) {
    expect(asked(sku(description))["/sku"]).toBe("Could you tell me the SKU?");
  }
});

test("items are told apart, and a key that the model made up is not shown", () => {
  const tool = orderTool({ lines: { type: "array", items: objectOf({ code: text }, ["code"]) } });
  const questions = asked({ tool, draft: { ...ORDER, lines: [{}, {}], rush_fee: 99 } });
  expect(questions["/lines/1/code"]).toBe("Could you tell me the code for the second one?");
  expect(questions["/rush_fee"]).not.toMatch(/rush|99/i);
});

test("a row goes by its own name, and a field by words that fit a sentence", () => {
  const row = objectOf({ to: text, amount: { ...number, description: "Payment amount in dollars" } }, ["amount"]);
  const tool = toolOf(objectOf({ rows: { type: "array", items: row }, from: text, send_copy: { type: "boolean" } }));
  const draft = { rows: [{ to: "Ann", amount: 50 }, { to: "Bob" }], from: "Savings", send_copy: true };
  expect(asked({ tool, draft, turns: [{ user: "Order right now: pay Ann 50 dollars, and Bob too." }] })).toEqual({
    "/rows/1/amount": "Could you tell me the payment amount in dollars for Bob?",
    "/from": "Could you tell me what goes under “From”?",
    "/send_copy": "Send copy: yes or no?",
  });
});

test("the user is asked in the language that they write", () => {
  const turns = [{ user: "Bitte bestellen Sie die Lampe, ich brauche sie und die Rechnung." }];
  expect(asked({ turns, locale: "en-US" })["/quantity"]).toBe("Quantity: Was möchten Sie angeben?");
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
