import { expect, test } from "vitest";
import { LANGUAGES } from "../languages/languages";
import { number, objectOf, submit, text, toolOf, type Setup } from "../testing/cases";
import { describeChoices } from "../user-form/describe-choices";
import { summarise, summaryText } from "./write-summary";

function call(draft, said: string, description = "", more: Setup = {}) {
  const fields = Object.entries(draft).map(([key, value]) => [
    key,
    typeof value === "number" ? { ...number, description } : typeof value === "string" ? text : {},
  ]);
  const tool = toolOf(objectOf(Object.fromEntries(fields)));
  return submit({ tool, draft, turns: [{ user: `Order it right now, ${said}.` }], ...more });
}

const WAIVED = { rules: [{ id: "any", waive: ["/rows", "/currency"] }] };

test.each([
  [{ amount: 385.5 }, "for €385.50", "", "€385.50"],
  [{ amount: 385.5 }, "for 385.50", "", "385.50"],
  [{ amount: 385.5 }, "for 385.50", "Amount in euro", "€385.50"],
  [{ amount: "385.5" }, "for 385.50 euros", "", "€385.50"],
  [{ total: 80 }, "for eighty dollars", "", "$80.00"],
  [{ price: 1480 }, "for 1480", "", "1,480.00"],
  [{ price: 0.125 }, "for £0.125", "", "£0.125"],
  [{ price: 500 }, "for 500 yen", "", "¥500"],
  [{ price_eur: 12 }, "for 12", "", "€12.00"],
  [{ amount: 12.5, currency: "CHF" }, "for 12.50 CHF", "", "CHF 12.50"],
  [{ amount_cents: 38550 }, "for €385.50", "", "€385.50 (38550)"],
  [{ tip: 4.5 }, "with €4.50 on top", "", "€4.50"],
  [{ limit: 250 }, "up at 250", "The limit, in euros", "€250.00"],
  // Which currency it is stays open.
  [{ amount: 12.5, currency: "USD" }, "for 12.50", "", "12.50"],
  [{ amount: 12.5, from_currency: "EUR", to_currency: "USD" }, "12.50 from EUR to USD", "", "12.50"],
  [{ amount: 12.5 }, "for 12.50, and I still have €90", "", "12.50"],
  [{ amount: 12.5 }, "for 12.50", "In EUR or USD", "12.50"],
  [{ amount_cents: 50000, currency: "HUF" }, "for 500 HUF", "", "50000"],
  [{ amount_cents: 38550 }, "for 385.50", "", "38550"],
  // No money.
  [{ amount: 3 }, "3 in all", "", "3"],
  [{ amount: 2.5 }, "2.5 kg of flour", "", "2.5"],
  [{ amount: 2.5 }, "2.5 pounds of flour", "", "2.5"],
  [{ amount: 2.5 }, "2.5", "The amount in litres", "2.5"],
  [{ weight: 2.5 }, "2.5", "Weight in pounds", "2.5"],
  [{ points: 500 }, "with 500", "Points to spend; 100 make a dollar", "500"],
  [{ floor: 5 }, "to floor 5, for €5", "", "5"],
  [{ price_level: 2 }, "price level 2", "", "2"],
  [{ fee: 1.5 }, "with a fee of 1.5", "A percentage of the price", "1.5"],
  [{ payment_id: 4471 }, "payment 4471", "", "4471"],
  [{ quantity: 40, currency: "EUR" }, "40 in EUR", "", "40"],
])("%j after “%s” (%s) is written %s", (draft, said, description, written) => {
  expect(summarise(call(draft, said, description).step).details[0].text).toBe(written);
});

test("a row's amount is in the currency of its row, or else of the call", () => {
  const draft = { rows: [{ price: 4.5 }, { price: 7, currency: "gbp" }], currency: "EUR" };
  const { details } = summarise(call(draft, "4.50 in EUR and 7 in GBP", "", WAIVED).step);
  expect(details.filter(({ label }) => label === "Price").map(({ text }) => text)).toEqual(["€4.50", "£7.00"]);
});

const IN_PACK = {
  en: ["€12,385.50", "Yes, please."],
  nl: ["€ 12.385,50", "Ja, dat klopt."],
  de: ["12.385,50 €", "Ja, das stimmt."],
  fr: ["12 385,50 €", "Oui, c'est exact."],
  es: ["12.385,50 €", "Sí, es correcto."],
};
const HELD = {
  rules: [
    { id: "look", confirm: "call" },
    { id: "own", readback: true },
  ],
};

test.each(LANGUAGES)("$code writes it in its own way, and a yes to that approves", (language) => {
  const [written, yes] = IN_PACK[language.code];
  const run = call({ amount: 12385.5 }, "for €12385.50", "", HELD);
  const summary = summaryText(summarise(run.step, language));
  expect(summary).toContain(`Amount: ${written}`);
  expect(run.verdict).toBe("pending");
  expect(run.revise({}, [{ assistant: summary }, { user: yes }]).verdict).toBe("cleared");
  expect(run.revise({}, [{ assistant: summary.replace("385", "358") }, { user: yes }]).verdict).toBe("pending");
});

test("a yes that is the first to name the currency is still a yes to the summary", () => {
  const run = call({ amount: 385.5 }, "for 385.50", "", HELD);
  const turns = [{ assistant: summaryText(summarise(run.step)) }, { user: "Yes, €385.50." }];
  expect(run.revise({}, turns).verdict).toBe("cleared");
});

test("the prices among the user's choices are money too", () => {
  const location = { message: 0, block: 0 };
  const candidates = [
    { value: "W-1", record: { name: "Kettle", total: 59.9, currency: "EUR", boxes: 1.5 }, location },
    { value: "W-2", record: { name: "Lamp", total: 34, currency: "EUR", boxes: 2 }, location },
  ];
  expect(describeChoices(candidates, { name: "order_id" }, LANGUAGES[0]).map(({ note }) => note)).toEqual([
    "Total: €59.90 · Boxes: 1.5",
    "Total: €34.00 · Boxes: 2",
  ]);
});
