import fc from "fast-check";
import { toWords as inEnglish } from "n2words/en";
import { toWords as inDutch } from "n2words/nl";
import { describe, expect, test } from "vitest";
import { readNumbers } from "../numbers/read-numbers";
import { DUTCH, NO_LOCALE, testRows } from "../testing/look-up";
import { NO_SETTING } from "../text/reader";

describe("digits", () => {
  testRows([
    ["Wire $12,400.75 today", { amount: 12400.75 }, "filled"],
    ["Wire $12,400.75 today", { amount: 400.75 }, "unknown"],
    ["Wire 3,200 euro", { amount: 3200 }, "filled"],
    ["Wire 3,200 euro", { amount: 3.2 }, "unknown"],
    ["Wire 3,200 euro", { amount: 3.2 }, "filled", DUTCH],
    ["Boek 3.200 euro", { amount: 3200 }, "filled", DUTCH],
    ["Boek 19,95 af", { amount: 19.95 }, "filled", DUTCH],
    ["Boek 19,95 af", { amount: 19 }, "unknown", DUTCH],
    ["Boek 19,95 af", { amount: 1995 }, "unknown", DUTCH],
    ["Boek €1.100,- af", { amount: 1100 }, "filled", DUTCH],
    ["Pay €19,95", { amount: 19.95 }, "filled"],
    ["Pay EUR480", { amount: 480 }, "filled"],
    ["Pay 480€.", { amount: 480 }, "filled"],
    ["Pay CHF 8'400.50", { amount: 8400.5 }, "filled"],
    ["Pay ₹2,50,000", { amount: 250000 }, "filled"],
    ["Pay 40.00", { amount: "40" }, "filled"],
    ["Pay 40", { amount: "40.00" }, "filled"],
    ["Stort 48\u202f000", { amount: 48000 }, "filled", DUTCH],
    ["Stort 48\u00a0300", { amount: 300 }, "unknown", DUTCH],
    ["Stort 48 300 euro", { amount: 48300 }, "filled", DUTCH],
    ["Stort 48 300 euro", { amount: 300 }, "reads_two_ways", DUTCH],
    ["Sizes 120 140 160", { size: 140 }, "filled"],
    ["Use [4,8,15]", { "sizes/0": 4, "sizes/1": 8, "sizes/2": 15 }, "filled filled filled"],
    ["Use .5 as the ratio", { ratio: 0.5 }, "filled"],
    ["A tolerance of 1e-7", { tolerance: 1e-7 }, "filled"],
    ["Raise 2.5 million", { amount: 2500000 }, "filled"],
    ["Raise 2.5 million", { amount: 2.5 }, "unknown"],
    ["Raise 2.5 million", { amount: 1000000 }, "unknown"],
    ["Raise $3m", { amount: 3000000 }, "filled"],
    ["A cable of 3m", { length: 3000000 }, "unknown"],
    ["Leen 1,2 mln", { amount: 1200000 }, "filled", DUTCH],
    ["Spend 40k", { amount: 40 }, "unknown"],
    ["Set it to -18", { temperature: -18 }, "filled"],
    ["Set it to −18", { temperature: 18 }, "unknown"],
    ["Set it to minus 18", { temperature: -18 }, "filled"],
    ["Zet hem op min 18 graden", { temperature: 18 }, "unknown", DUTCH],
    ["Set it to 18", { temperature: -18 }, "unknown"],
    ["Book -€35", { amount: 35 }, "unknown"],
    ["Book -€35", { amount: -35 }, "filled"],
    ["Costs:\n- 35 for the taxi", { amount: 35 }, "filled"],
    ["Pay ３５０", { amount: 350 }, "filled"],
    ["It is 10² units", { amount: 102 }, "unknown"],
    ["Use 1½ cups", { amount: 1 }, "unknown"],
    ["Pay 2.480 euro", { amount: 2480 }, "reads_two_ways", NO_LOCALE],
    ["Pay 2,480 euro", { amount: 2.48 }, "reads_two_ways", NO_LOCALE],
    ["Pay 2.480,10 euro", { amount: 2480.1 }, "filled", NO_LOCALE],
    ["Pay 2,480,000 euro", { amount: 2480000 }, "filled", NO_LOCALE],
    ["Take 0.125", { dose: 0.125 }, "filled", NO_LOCALE],
  ]);
});

describe("words", () => {
  testRows([
    ["Send a hundred and five", { amount: 105 }, "filled"],
    ["Send a hundred and five", { amount: 5 }, "unknown"],
    ["Send forty-two dollars", { amount: 40 }, "unknown"],
    ["Send fifteen hundred", { amount: 1500 }, "filled"],
    ["Send half a million", { amount: 500000 }, "filled"],
    ["Send two and a half thousand", { amount: 2500 }, "filled"],
    ["Use three point one four", { ratio: 3.14 }, "filled"],
    ["Order two dozen eggs", { quantity: 24 }, "filled"],
    ["Order two dozen eggs", { quantity: 2 }, "unknown"],
    ["Send two fifty", { amount: 50 }, "unknown"],
    ["Send twelve euros and fifty cents", { amount: 12.5 }, "filled"],
    ["Send twelve euros and fifty cents", { amount: 12 }, "unknown"],
    ["Stuur twaalf euro vijftig.", { amount: 12.5 }, "filled", DUTCH],
    ["Stuur drieëntwintig euro", { amount: 23 }, "filled", DUTCH],
    ["Stuur drieëntwintig euro", { amount: 32 }, "unknown", DUTCH],
    ["Stuur anderhalf miljoen", { amount: 1500000 }, "filled", DUTCH],
    ["Stuur tweeënhalve kilo", { weight: 2.5 }, "filled", DUTCH],
    ["Stuur twaalfhonderd euro", { amount: 1200 }, "filled", DUTCH],
    ["Bestel er één", { quantity: 1 }, "filled", DUTCH],
    ["Bestel een nieuwe lamp", { quantity: 1 }, "unknown", DUTCH],
    ["Zet het ten name van Eva", { quantity: 10 }, "unknown", DUTCH],
    ["Book one ticket", { quantity: 1 }, "filled"],
    ["A table for one, please", { quantity: 1 }, "filled"],
    ["I prefer the cheaper one", { quantity: 1 }, "unknown"],
    ["Which one is it?", { quantity: 1 }, "unknown"],
    ["One of those, a one-way trip", { quantity: 1 }, "unknown"],
    ["I need a dentist. Can you find one?", { quantity: 1 }, "unknown"],
    ["Someone often phoned", { quantity: 1, count: 10 }, "unknown unknown"],
  ]);

  test.each(["en", "nl"])("every number that n2words spells in %s is read back", (language) => {
    const spell = (value: number) => (language === "en" ? inEnglish(value) : inDutch(value));
    const readsBack = (value: number) =>
      expect(
        readNumbers(`${spell(value)} euro`, NO_SETTING).map(({ key }) => key),
        spell(value),
      ).toEqual([`${value}`]);
    for (let value = 0; value <= 2200; value++) readsBack(value);
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 2e9 }), (value) => void readsBack(value)),
      { seed: 3, numRuns: 1000 },
    );
  });
});

describe("a number that stands for something else", () => {
  const nights = { schemas: { stay: { description: "Length of the stay in days" } } };
  testRows([
    ["Stay 4 nights", { stay: 4 }, "filled", nights],
    ["Stay 4 weeks", { stay: 4 }, "unknown", nights],
    ["A 4-star hotel", { stay: 4 }, "unknown", nights],
    ["For 4 people", { stay: 4 }, "unknown", nights],
    ["For 4 people", { number_of_guests: 4 }, "filled"],
    ["For 4 adults", { children: 4 }, "unknown"],
    ["Voor 4 nachten", { aantal_personen: 4 }, "unknown", DUTCH],
    ["Wait 2 hours", { duration_minutes: 2 }, "unknown"],
    ["Wait 20 min", { duration_minutes: 20 }, "filled"],
    ["They cost €6", { quantity: 6 }, "unknown"],
    ["I waited 30 days", { amount: 30 }, "unknown"],
    ["Give 15% back", { amount: 15 }, "unknown"],
    ["Send it to 5 people", { amount: 5 }, "unknown"],
    ["Pay $90", { amount: 90 }, "unknown", { schemas: { amount: { description: "Amount in euro" } } }],
    ["Pay 90 euro", { amount: 90 }, "filled", { schemas: { amount: { description: "Amount in euro" } } }],
    ["Give 5 g", { dose_mg: 5 }, "unknown"],
    ["Add 5GB", { gb_amount: 5 }, "filled"],
    ["Come at 7pm", { guests: 7 }, "unknown"],
    ["Come at 19:45", { quantity: 45 }, "unknown"],
    ["Kom om 7 uur", { quantity: 7 }, "unknown", DUTCH],
    ["Come on June 3", { guests: 3 }, "unknown"],
    ["Come on 3/6/2028", { guests: 6 }, "unknown"],
    ["Come on 3 June 2028", { year: 2028 }, "filled"],
    ["See order KL-77-B", { quantity: 77 }, "unknown"],
    ["See order #77", { quantity: 77 }, "unknown"],
    ["See order 77", { quantity: 77 }, "unknown"],
    ["See order #77", { order_id: 77 }, "filled"],
    ["Pay invoice 4410", { amount: 4410 }, "unknown"],
    ["Betaal factuur 4410", { amount: 4410 }, "unknown", DUTCH],
    ["Pay invoice 4410", { invoice: 4410 }, "filled"],
    ["Install version 2.14.1", { amount: 2.14 }, "unknown"],
    ["Install version 2.1", { version: "2.10" }, "unknown"],
    ["Call +31 20 555 0134", { amount: 555 }, "unknown"],
    ["To BE68 5390 0754 7034", { amount: 7034 }, "unknown"],
    ["To BE68 5390 0754 7034 85 euro", { amount: 85 }, "filled"],
    ["Agent 007", { agent_id: 7 }, "unknown"],
    ["Take the 3rd", { quantity: 3 }, "unknown"],
    ["On the third floor", { floor: 3 }, "filled"],
  ]);
});

describe("cents, percentages and units", () => {
  const minor = { schemas: { amount: { description: "In the smallest currency unit" } } };
  testRows([
    ["Charge $19.99", { amount: 1999 }, "filled", minor],
    ["Charge $19.99", { amount: 19.99 }, "unknown", minor],
    ["Charge $20", { amount: 20 }, "unknown", minor],
    ["Charge ¥500", { amount: 50000 }, "unknown", minor],
    ["Charge 80 cents", { amount: 80 }, "filled", minor],
    ["Charge 80 cents", { amount: 8000 }, "unknown", minor],
    ["Charge 80 cents", { amount: 0.8 }, "filled"],
    ["Charge 80 cents", { amount: 80 }, "unknown"],
    ["Charge $19.99", { amount: 1999 }, "unknown"],
    ["Reken € 1,15", { priceCents: 115 }, "filled", DUTCH],
    ["Take 15% off", { discount_percent: 15 }, "filled"],
    ["Take 15% off", { discount_percent: 0.15 }, "unknown"],
    ["Take 15% off", { rate: 0.15 }, "filled", { schemas: { rate: { description: "As a decimal" } } }],
    ["Take 15% off", { rate: 15 }, "unknown", { schemas: { rate: { description: "As a decimal" } } }],
    ["Give 2,5mg", { dose: "2.5 mg" }, "filled", DUTCH],
    ["Give 2.5 mg", { dose: "5 mg" }, "unknown"],
    ["Give 2.5 mg", { dose: "2.5 g" }, "unknown"],
    ["Cut 6cm", { length: 6, unit: "cm" }, "filled filled"],
    ["Cut 6 metres", { unit: "m" }, "filled"],
    ["Cut 6 metres", { unit: "cm" }, "unknown"],
    ["Pay twenty pounds", { currency: "GBP" }, "filled"],
    ["Pay €20", { currency: "USD" }, "unknown"],
    ["Pay $20", { currency: "usd" }, "filled"],
    ["Pay $20", { currency: "USD" }, "unknown", { locale: "en-CA" }],
    ["Pay 20 Canadian dollars", { currency: "USD" }, "unknown"],
    ["Pay A$20", { currency: "AUD" }, "filled"],
    ["Fly to Europe", { currency: "EUR" }, "unknown"],
  ]);
});
