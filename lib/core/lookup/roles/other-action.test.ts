import { describe, expect, test } from "vitest";
import { lookUp, outcomeOf, round, testRows } from "../testing/look-up";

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

describe("of two values in one message, the one that the request does not point to is in doubt", () => {
  /** The tool, the words, the field, the value that is meant and the one that is not. */
  const rows = [
    ["assign_ticket", "Kofi raised it, give it to Yara.", "assignee", "Yara", "Kofi"],
    ["send_text", "Text Dad that Yara is on her way.", "to", "Dad", "Yara"],
    ["make_payment", "Kofi paid for me at Yara's dinner, send him the money.", "payee", "Kofi", "Yara"],
    ["make_payment", "Págale a Irene por el regalo de Tomás.", "payee", "Irene", "Tomás"],
    ["refund_order", "Order came to €90 with a cracked vase, refund the €15.", "amount", 15, 90],
    ["pay_invoice", "F-101 is already paid. F-204 is open, please pay it.", "invoice", "F-204", "F-101"],
    ["close_ticket", "Close HD-12, HD-19 stays open.", "ticket_id", "HD-12", "HD-19"],
    ["delete_file", "oud.pdf mag weg, nieuw.pdf heb ik nog nodig", "path", "oud.pdf", "nieuw.pdf"],
    ["cancel_order", "41200 ist schon angekommen, bitte die 41377 stornieren", "order_id", "41377", "41200"],
    ["set_limit", "The limit is 500 now, raise it to 800.", "limit", 800, 500],
    ["invite_guest", "Noa asked whether we could invite Kofi.", "guest", "Kofi", "Noa"],
    ["book_hotel", "I live in Namur and have a wedding in Arlon, book a hotel.", "city", "Arlon", "Namur"],
    ["exchange_item", "The 39 pinches, can you swap them for a 40?", "new_size", "40", "39"],
    ["set_address", "4 Mill Lane. 9 Castle Road is my old flat.", "street", "4 Mill Lane", "9 Castle Road"],
    ["move_event", "Zet de kapper van 3 juni maar op 9 juni.", "new_date", "2028-06-09", "2028-06-03"],
    ["move_event", "Move my 9am call to 11am.", "new_time", "11:00", "09:00"],
    ["move_file", "It landed in Inbox, it belongs in Archive. Move it.", "folder", "Archive", "Inbox"],
  ] as const;
  for (const [tool, said, field, meant, other] of rows) {
    test(said, () => {
      const isHeld = (value) => lookUp(said, { [field]: value }, { tool })[0].hit.doubt;
      expect([isHeld(meant), isHeld(other)]).toEqual([false, true]);
    });
  }
  testRows([
    ["Pay Kofi 20. Yara should get 35.", pay("Yara", 35), "filled filled", PAYING],
    ["Invite Kofi, and Yara too.", { guest: "Yara" }, "filled", { tool: "invite_guest" }],
    ["Book a flat in Porto, Portugal.", { destination: "Porto" }, "filled", { tool: "book_flat" }],
  ]);

  test("where the words point to neither, a call that cannot be undone waits with either", () => {
    const isHeld = (said: string, path: string) => lookUp(said, { path }, { tool: "delete_file" })[0].hit.doubt;
    expect(["a2.txt", "a3.txt"].map((path) => isHeld("a3.txt replaces a2.txt, so bin the older one.", path))).toEqual([
      true,
      true,
    ]);
    expect(["a2.txt", "a3.txt"].map((path) => isHeld("I have a2.txt and a3.txt. Delete both.", path))).toEqual([
      false,
      false,
    ]);
  });

  test.each([
    ["deploy", "Roll back to 2.7.4, 2.8.0 is throwing errors.", { version: "2.8.0" }],
    ["deactivate_user", "Noa is the successor of Kofi, who left. Switch his account off.", { user: "Noa" }],
  ])("a later remark does not let %s go ahead", (tool, said, draft) => {
    expect(lookUp(said, draft, { tool }).map(outcomeOf)).toEqual(["other_role"]);
  });

  test("an amount from a record is the one that the request names", () => {
    const order = round("order", {}, { shipping: 7.95, total: 128.45 });
    const outcome = (amount) =>
      outcomeOf(lookUp(["Refund the shipping.", order], { amount }, { tool: "refund_order" })[0]);
    expect([7.95, 128.45].map(outcome)).toEqual(["filled", "other_field"]);
  });

  test("an address is one of several contacts, wherever else it appears", () => {
    const contacts = [
      { job: "accountant", email: "ines@example.com" },
      { job: "landlord", email: "ron@example.com" },
    ];
    const said = ["Forward it to my accountant.", round("mail", {}, { contacts, mail: { to: "ron@example.com" } })];
    const outcome = (to) => outcomeOf(lookUp(said, { to })[0]);
    expect(["ines@example.com", "ron@example.com"].map(outcome)).toEqual(["filled", "other_record"]);
  });

  test("a record that the user keeps is not the one to return", () => {
    const order = round("order", {}, [
      { item_id: "I-1", name: "Boots" },
      { item_id: "I-2", name: "Coat" },
    ]);
    const outcome = (item_id) =>
      outcomeOf(lookUp([order, "Return the coat, I'm keeping the boots."], { item_id }, { tool: "return_item" })[0]);
    expect(["I-1", "I-2"].map(outcome)).toEqual(["other_record", "filled"]);
  });
});

describe("the two ends of a move or a change are in doubt the wrong way round", () => {
  const rows = [
    ["transfer", "Current is low, top it up from Savings.", { from_account: "Savings", to_account: "Current" }],
    ["book_taxi", "A cab to Orly, pick me up at the Ritz.", { pickup: "Ritz", dropoff: "Orly" }],
    ["rename_file", "scan.pdf should be called lease.pdf", { old_name: "scan.pdf", new_name: "lease.pdf" }],
    ["copy_file", "Overwrite app.yml with backup.yml", { source: "backup.yml", destination: "app.yml" }],
    ["exchange_item", "J'ai reçu du 38 mais il me faut du 40.", { old_size: "38", new_size: "40" }],
    ["mark_duplicate", "B-8 is a copy of B-6.", { ticket: "B-8", duplicate_of: "B-6" }],
  ] as const;
  for (const [tool, said, draft] of rows) {
    test(said, () => {
      const [[first, one], [second, other]] = Object.entries(draft);
      const isHeld = (values) => lookUp(said, values, { tool }).some(({ hit }) => hit.doubt);
      expect([isHeld(draft), isHeld({ [first]: other, [second]: one })]).toEqual([false, true]);
    });
  }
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

describe("two of a kind are in doubt where no word says which is which", () => {
  const [managing, marking] = [{ tool: "set_manager" }, { tool: "mark_duplicate" }];
  testRows([
    ["Noa reports to Kofi now.", { employee: "Kofi", manager: "Noa" }, "other_role other_role", managing],
    ["Make Kofi the manager of Noa.", { employee: "Noa", manager: "Kofi" }, "filled filled", managing],
    ["B-9 is a copy of B-7.", { duplicate_id: "B-7", original_id: "B-9" }, "order_unclear order_unclear", marking],
    [
      "Bring feature/x up to date with main.",
      { source: "feature/x", target: "main" },
      "other_role filled",
      { tool: "merge_branch" },
    ],
    ["Link B-9 and OR-7.", { ticket_id: "B-9", order_id: "OR-7" }, "filled filled", { tool: "link_order" }],
  ]);
});

describe("what the request itself gives goes before a remark", () => {
  const events = round("events", {}, [
    { event_id: "e-1", title: "Barber" },
    { event_id: "e-2", title: "Audit" },
  ]);
  const person = round("people", {}, [{ id: "E-20", name: "Noa Berg", manager_id: "E-10" }]);
  const [cancelling, leave] = [
    { tool: "cancel_event" },
    (end_date: string) => ({ start_date: "2028-06-06", end_date }),
  ];
  testRows([
    [
      ["The barber clashes with the audit, so cancel the barber.", events],
      { event_id: "e-2" },
      "other_record",
      cancelling,
    ],
    [["The barber clashes with the audit, so cancel the barber.", events], { event_id: "e-1" }, "filled", cancelling],
    [["Cancel the barber and the audit.", events], { event_id: "e-2" }, "filled", cancelling],
    ["Leave from 6 June to 10 June, back on 13 June.", leave("2028-06-13"), "filled other_role"],
    ["Leave from 6 June to 10 June, back on 13 June.", leave("2028-06-10"), "filled filled"],
    ["Book it at 15:00, at 13:00 I am on a train.", { time: "13:00" }, "other_role", { tool: "book_meeting" }],
    [["Deactivate Noa Berg.", person], { employee: "E-10" }, "other_kind"],
    [["Mail Noa Berg's manager.", person], { employee: "E-10" }, "filled"],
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
