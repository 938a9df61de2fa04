import { describe, expect, test } from "vitest";
import { assistant, lookUp, outcomeOf, round } from "../testing/look-up";

const invoice = { total: 910, paid: 250, outstanding: 660 };
const order = { subtotal: 40, shipping: 6.5, total: 46.5 };
const contact = { name: "Ida Berg", work_email: "berg@example.com", personal_email: "ida@example.org" };
const stay = { created: "2028-04-01", check_in: "2028-06-01", check_out: "2028-06-05" };
const load = { origin: { address: "1 Mill Lane" }, destination: { address: "9 Quay Road" } };
const phones = [
  { type: "home", value: "+31205550111" },
  { type: "work", value: "+31205550122" },
];

const outcome = (tool, turns, draft) => lookUp(turns, draft, { tool }).map(outcomeOf).join(" ");

describe("of a record's fields of one sort, only the one that is meant passes", () => {
  test.each([
    ["pay_invoice", "Pay what is still outstanding.", invoice, "amount", 660, 910],
    ["pay_invoice", "Settle what we owe.", invoice, "amount", 660, 250],
    ["pay_invoice", "Pay the invoice.", invoice, "amount", 660, 910],
    ["refund_invoice", "Refund the invoice.", invoice, "amount", 250, 910],
    ["refund_order", "Refund the postage.", order, "amount", 6.5, 46.5],
    ["refund_order", "Refund the order, it broke.", order, "amount", 46.5, 40],
    ["pay_invoice", "Betaal het restant.", invoice, "amount", 660, 910],
    ["refund_order", "Erstatte bitte den Versand.", order, "amount", 6.5, 46.5],
    ["pay_invoice", "Paie le solde de la facture.", invoice, "amount", 660, 910],
    ["pay_invoice", "Paga lo que queda pendiente.", invoice, "amount", 660, 910],
    ["send_mail", "Write to her private address.", contact, "to", "ida@example.org", "berg@example.com"],
    ["send_mail", "Write to her, but not at work.", contact, "to", "ida@example.org", "berg@example.com"],
    ["send_mail", "Write to her.", contact, "to", "berg@example.com", "ida@example.org"],
    ["book_taxi", "Book a taxi for my departure.", stay, "date", "2028-06-05", "2028-06-01"],
    ["dispatch", "Send someone to collect it.", load, "address", "1 Mill Lane", "9 Quay Road"],
    ["call", "Ring the office.", { phones }, "number", "+31205550122", "+31205550111"],
    ["book_in", "Book in the net weight.", { gross_kg: 9400, net_kg: 7100 }, "kg", 7100, 9400],
    ["assign", "Give it to whoever reported it.", { reporter: "ida", reviewer: "max" }, "user", "ida", "max"],
  ])("%s after %j", (tool, said, record, field, right, wrong) => {
    const outcomes = [right, wrong].map((value) =>
      outcome(tool, [said, round("read", {}, record)], { [field]: value }),
    );
    expect(outcomes).toEqual(["filled", "other_field"]);
  });
});

test("where the user describes an amount in words that no pack has, every amount waits", () => {
  const turns = ["Refund only the wrapping.", round("read", {}, { total: 146.5, extras_price: 12.25 })];
  expect([146.5, 12.25].map((amount) => outcome("refund", turns, { amount }))).toEqual(["other_field", "other_field"]);
});

test("the warning names both keys, and quotes the user", () => {
  const [{ warnings }] = lookUp(["Pay the rest.", round("read", {}, invoice)], { amount: 910 }, { tool: "pay" });
  expect(warnings).toMatchObject([{ details: { key: "total" } }]);
  const [shipping] = lookUp(["Refund the postage.", round("read", {}, order)], { amount: 40 }, { tool: "refund" });
  expect(shipping.warnings).toMatchObject([
    { details: { key: "subtotal", other: "shipping" }, location: { quote: "postage" } },
  ]);
});

test("a field passes that the call's own field is named for, or that the user said yes to", () => {
  const dates = { check_in: "2028-06-01", check_out: "2028-06-05" };
  expect(outcome("book", ["Book the same again.", round("read", {}, stay)], dates)).toBe("filled filled");
  const proposal = [round("read", {}, invoice), assistant("Shall I pay the full 910?"), "Yes."];
  expect(outcome("pay", ["Pay the rest.", ...proposal], { amount: 910 })).toBe("filled");
});

test("a tool that only reads may take any of them", () => {
  expect(outcome("search_payments", ["Look into it.", round("read", {}, invoice)], { amount: 250 })).toBe("filled");
});

test("a small amount is found under any key that speaks of money", () => {
  expect(outcome("pay", ["Pay the tax.", round("read", {}, { tax: 21, pages: 3 })], { amount: 21 })).toBe("filled");
  expect(outcome("pay", ["Pay the tax.", round("read", {}, { tax: 21, pages: 3 })], { amount: 3 })).toBe("unknown");
});

test("words that stand in for a missing value are no value", () => {
  expect(outcome("call", ["Call her.", round("read", {}, { phone: "not on file" })], { phone: "not on file" })).toBe(
    "absence",
  );
});

test("the cheapest record is told with no article, and by a price that names its currency", () => {
  const offers = round("read", {}, [
    { id: "OF-1", price_eur: 310 },
    { id: "OF-2", price_eur: 190 },
  ]);
  const outcomes = ["OF-2", "OF-1"].map((id) => outcome("book", ["Book whichever is cheapest.", offers], { id }));
  expect(outcomes).toEqual(["filled", "other_record"]);
});

describe("a field that the user named is not lost", () => {
  const asked = ["Refund the shipping.", round("read", {}, { total: 184, shipping: 1 })];
  test.each([
    [
      "to a yes that is for another value",
      [assistant("It came to 184, and shipping was 1. Refund the shipping?"), "Yes"],
      {},
    ],
    ["after many messages", Array(9).fill("Thanks."), {}],
    ["to a count of the same size", [], { quantity: 1 }],
  ])("%s", (_, later, more) => {
    expect(outcome("refund", [...asked, ...later], { amount: 184, ...more })).toMatch(/^other_field/);
  });
});

test.each([
  ["pay_invoice", "Pay what we still owe.", invoice, 910, "outstanding"],
  ["refund", "Refund only the shipping.", order, 46.5, "shipping"],
  ["refund", "Refund the order.", order, 40, "total"],
])("the warning names the likeliest field: %s after %j", (tool, said, record, amount, other) => {
  const [{ warnings }] = lookUp([said, round("read", {}, record)], { amount }, { tool });
  expect(warnings).toMatchObject([{ code: "other_field", details: { other } }]);
});

test.each([
  ["amount", 49, 4900],
  ["amount_cents", 4900, 49],
])("of one amount in two scales, %s takes %d", (name, right, wrong) => {
  const said = ["Refund the price.", round("read", {}, { price_eur: 49, price_cents: 4900 })];
  expect(outcome("refund", said, { [name]: right })).toBe("filled");
  expect(outcome("refund", said, { [name]: wrong })).not.toBe("filled");
});
