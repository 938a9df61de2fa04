import { describe } from "vitest";
import { AMERICAN, testRows } from "./testing/look-up";

describe("doubt is read in every language that a message has words of", () => {
  testRows([
    [["Please send 500 euro to Eva.", "nicht 500"], { amount: 500 }, "negated"],
    [["Please send 500 euro to Eva.", "nein, 50"], { amount: 500 }, "taken_back"],
    [["Please send 500 euro to Eva.", "non, plutôt 50"], { amount: 500 }, "taken_back"],
    [["Please send 500 euro to Eva.", "sorry, vijftig"], { amount: 500 }, "taken_back"],
    [["Bitte überweise 500 Euro an Eva.", "no wait, 50"], { amount: 500 }, "taken_back"],
    ["Please pay the invoice from last week, aber nicht 500.", { amount: 500 }, "negated"],
    ["Please pay the invoice that came in today. No pagues 500 a Eva.", { to: "Eva" }, "negated"],
  ]);
});

describe("a word of another language means nothing by itself", () => {
  testRows([
    ["Send 50 to Bank of America, graag.", { to: "America" }, "filled"],
    ["Buche 4 Plätze. Wir kommen um 9 Uhr mit 2 Autos.", { seats: 4 }, "filled"],
    ["Book it at the Pas de Calais office for Eva.", { name: "Eva" }, "filled"],
    ["Book it once, por favor.", { guests: 11 }, "unknown"],
  ]);
});

describe("digits follow the message's language, and a short message the conversation's", () => {
  testRows(
    [
      [["Bitte überweise etwas an Eva.", "1.250"], { amount: 1250 }, "filled"],
      [["Please pay Eva.", "1,250"], { amount: 1250 }, "filled"],
      ["Bitte überweise 1.250 an Eva, thanks", { amount: 1250 }, "reads_two_ways"],
      ["Envía 1,250 a Eva, por favor.", { amount: 1250 }, "filled", { locale: "es-MX" }],
    ],
    AMERICAN,
  );
});
