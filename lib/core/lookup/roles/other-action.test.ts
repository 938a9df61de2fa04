import { describe } from "vitest";
import { round, testRows } from "../testing/look-up";

const pay = (payee: string, amount: number) => ({ payee, amount });
const PAYING = { tool: "make_payment" };

describe("someone who owes the user is not the one to be paid", () => {
  testRows(
    [
      ["Sara still owes me 40 and I owe Tim 15. Sort it out.", pay("Sara", 40), "other_role filled"],
      ["Sara still owes me 40 and I owe Tim 15. Sort it out.", pay("Tim", 15), "filled filled"],
      ["I'm expecting 40 from Sara.", pay("Sara", 40), "other_role filled"],
      ["I lent 40 to Sara.", pay("Sara", 40), "other_role filled"],
      ["Sara schuldet mir 40 Euro.", pay("Sara", 40), "other_role filled"],
      ["Sara me doit 40 euros.", pay("Sara", 40), "other_role filled"],
      ["Sara me debe 40 euros.", pay("Sara", 40), "other_role filled"],
      ["Ik krijg nog 40 van Sara.", pay("Sara", 40), "other_role filled"],
      ["Sara owes me 10, but send her 40 anyway.", pay("Sara", 40), "filled filled"],
      ["Sara paid me 40 too much. Send it back.", pay("Sara", 40), "filled filled"],
      ["Sara owes me 40. Ask Sara for it.", pay("Sara", 40), "other_role filled"],
      ["Sara owes me 40. Sara is my neighbour.", pay("Sara", 40), "other_role filled"],
      ["Sara owes me 40. Pay Sara anyway.", pay("Sara", 40), "filled filled"],
      ["Sara owes me 40.", pay("Sara", 40), "filled filled", { tool: "send_reminder" }],
      [
        "Sara schuldet mir 40 Euro, und ich schulde Tim 15 Euro. Begleiche meine Schuld.",
        pay("Tim", 15),
        "filled filled",
      ],
    ],
    PAYING,
  );
});

describe("a value from an order for something else is in doubt where the order for this call has another", () => {
  const [shipping, closing, deleting] = ["ship_order", "close_ticket", "delete_file"].map((tool) => ({ tool }));
  testRows([
    ["Bill it to Namur and ship it to Arlon.", { city: "Namur" }, "other_role", shipping],
    ["Bill it to Namur and ship it to Arlon.", { city: "Arlon" }, "filled", shipping],
    ["Close ticket 412 and escalate ticket 398.", { ticket_id: 398 }, "other_role", closing],
    ["Bill it to Namur, with VAT, by post, in euros, and ship it to Arlon.", { city: "Namur" }, "other_role", shipping],
    [["Bill it to Namur.", "Ship it to Arlon."], { city: "Namur" }, "other_role", shipping],
    ["Back up a1.txt and delete b2.txt.", { "paths/0": "a1.txt", "paths/1": "b2.txt" }, "other_role filled", deleting],
    ["Close TK-101 and related ticket TK-202.", { ticket_id: "TK-202" }, "filled", closing],
    ["Cancel order 77310 and my second order 77420.", { order_id: "77420" }, "filled", { tool: "cancel_order" }],
    ["Send the invoice to Namur and ship the parcel to Arlon.", { city: "Namur" }, "other_role", shipping],
    ["Send it to Namur, and ship the rest to Arlon.", { city: "Namur" }, "filled", shipping],
    ["Send the lamp to Namur and send the desk to Arlon.", { city: "Namur" }, "filled", shipping],
    ["Close printer jam (412) and login bug (398).", { "ids/0": 412, "ids/1": 398 }, "filled filled", closing],
    ["Close 412 and then close 398.", { ticket_id: 398 }, "filled", closing],
    ["Close 412 and ticket 398.", { ticket_id: 398 }, "filled", closing],
    ["Close ticket 412 and wrap up ticket 398 too.", { ticket_id: 398 }, "filled", closing],
    ["Back up notes.txt and delete draft.txt.", { path: "notes.txt" }, "other_role", deleting],
    ["Lösche entwurf.txt und drucke notizen.txt.", { path: "notizen.txt" }, "other_role", deleting],
    ["Transfer 45 to Tim and send the receipt to Sara.", pay("Sara", 45), "other_role filled", PAYING],
    ["Pay Tim 45 and send Sara 20.", pay("Sara", 20), "filled filled", PAYING],
    ["Pay Tim 45 and Sara 20.", pay("Sara", 20), "filled filled", PAYING],
  ]);
});

describe("two values are in doubt in each other's field", () => {
  const cities = (billing_city: string, shipping_city: string) => ({ billing_city, shipping_city });
  testRows([
    ["Ship to Arlon, bill to Namur.", cities("Arlon", "Namur"), "other_role other_role"],
    ["Ship to Arlon, bill to Namur.", cities("Namur", "Arlon"), "filled filled"],
    ["Make the width 640 and the height 480.", { width: 480, height: 640 }, "other_role other_role"],
    ["Make it 640 width by 480 height.", { width: 640, height: 480 }, "filled filled"],
  ]);
});

describe("a result says what kind of value it is", () => {
  const order = round("order", {}, { items: [{ product_id: "900900", item_id: "110011" }], dob: "1970-06-06" });
  const product = round("product", {}, { product_id: "900900", name: "Kettle" });
  testRows([
    [["Return the kettle.", order, product], { "item_ids/0": "900900" }, "other_kind"],
    [["Return 900900.", order], { "item_ids/0": "900900" }, "other_kind"],
    [["Return 110011.", order], { "item_ids/0": "110011" }, "filled"],
    [["Book it.", order], { date: "1970-06-06" }, "other_kind"],
    [["Book it.", order], { date_of_birth: "1970-06-06" }, "filled"],
  ]);
});
