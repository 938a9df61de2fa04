import { expect, test } from "vitest";
import { formatAmount } from "./format-amount";
import { formatMoment } from "./format-moment";
import { foreignLetters } from "./mixed-scripts";
import { plainName, toolTitle } from "./plain-name";

test.each([
  [1250, "amount", "In euros", null, "€1,250.00"],
  [19.999, "price", "", "USD", "US$19.999"],
  [1999, "amount_cents", "", "EUR", "€19.99"],
  [500, "amount", "In the smallest currency unit", "JPY", "JP¥500"],
  [1999, "amount_cents", "", null, null],
  [1250000, "amount", "In EUR or USD", null, "1,250,000"],
  [385.5, "amount", "", null, "385.50"],
  [90, "timeoutSeconds", "", null, "90 seconds"],
  [20260101, "order_id", "Paid in euros", "EUR", null],
  [3, "total_items", "", "EUR", null],
  [1e-30, "amount", "", "EUR", null],
])("%d as %s (%s) with currency %s reads %s", (value, name, description, currency, shown) => {
  expect(formatAmount(value, { name, description }, currency, "en-GB")).toBe(shown);
});

test("an instant is shown in the call's zone, and a time without one says so", () => {
  expect(formatMoment("2026-07-01T22:30:00Z", "en-GB", "Europe/Amsterdam").text).toMatch(/2 Jul 2026.*0:30 CEST/);
  expect(formatMoment("2026-07-01T22:30", "en-GB", "Asia/Tokyo")).toMatchObject({
    text: expect.stringMatching(/1 Jul 2026.*22:30$/),
    lacksZone: true,
  });
  expect(formatMoment("2026-07-01", "en-GB", "America/Lima").text).toMatch(/^Wed.* 1 Jul 2026$/);
});

test.each(["2026-02-30", "2026-13-01", "2026-01-01T25:00", "soon"])("%s is no moment", (text) => {
  expect(formatMoment(text, "en", null)).toBeNull();
});

test.each([
  ["billing@p\u0430ypal.com", "note", ["\u0430"]],
  ["NL91 \u0410\u0412 0417 NL", "iban", ["\u0410", "\u0412"]],
  ["see p\u0430ypal.com today", "note", ["\u0430"]],
  ["Иван sent the file", "note", []],
  ["josé@münchen.example", "email", []],
  ["東京都港区1-2 Roppongi", "address", []],
])("the foreign letters of %s in %s", (text, name, letters) => {
  expect(foreignLetters(text, name)).toEqual(letters);
});

test.each([
  ["send_payment", "Send payment"],
  ["createIssue", "Create issue"],
  ["__", "__"],
])("%s reads as %s", (name, plain) => {
  expect(plainName(name)).toBe(plain);
});

test.each([
  ["Pay a supplier", "Pay a supplier"],
  ["send_payment", "Send payment"],
  ["", "Send payment"],
  [null, "Send payment"],
])("send_payment with the title %j is shown as %s", (title, shown) => {
  expect(toolTitle("send_payment", title)).toBe(shown);
});
