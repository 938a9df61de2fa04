import { describe } from "vitest";
import { round, testPairs, testRows, type Pair } from "../testing/look-up";

describe("two values are in doubt after each other's label", () => {
  testPairs("other_role", [
    ["order_soles", "Links 41, rechts 42.", { left_size: 41, right_size: 42 }, { left_size: 42, right_size: 41 }],
    ["set_manager", "Frau Roth ist die Chefin von Herrn Blum.", null, { employee: "Roth", manager: "Blum" }],
    [
      "replace_text",
      "Write Acme where it currently says Apex.",
      { find: "Apex", replace_with: "Acme" },
      { find: "Acme", replace_with: "Apex" },
    ],
    [
      "open_pull_request",
      "Open a PR from feature/login to main.",
      { head: "feature/login", base: "main" },
      { head: "main", base: "feature/login" },
    ],
    [
      "make_chart",
      "Draw a histogram of visits.",
      { chart_value: "visits", chart_type: "histogram" },
      null,
      { chart_type: "One of: bar, line, histogram" },
    ],
    [
      "register",
      "Registrier den Gast: Nachname Werner, Vorname Peters.",
      null,
      { first_name: "Werner", last_name: "Peters" },
    ],
    [
      "register",
      "Add a member, surname James, first name Morgan.",
      { first_name: "Morgan", last_name: "James" },
      { first_name: "James", last_name: "Morgan" },
    ],
    [
      "register",
      "Inscris-le : nom Bernard, prénom Martin.",
      { given_name: "Martin", family_name: "Bernard" },
      { given_name: "Bernard", family_name: "Martin" },
    ],
    [
      "register",
      "Register Lucy Grant as a guest.",
      { first_name: "Lucy", last_name: "Grant" },
      { first_name: "Grant", last_name: "Lucy" },
    ],
    ["register", "Register my first guest, Lucy Grant.", { first_name: "Lucy", last_name: "Grant" }, null],
    ["register", "Register Grant, Lucy as a guest.", { first_name: "Lucy", last_name: "Grant" }, null],
    [
      "create_shipment",
      "Maak een zending: afzender Bakker, ontvanger Visser.",
      { party_a: "Bakker", party_b: "Visser" },
      { party_a: "Visser", party_b: "Bakker" },
      { party_a: "Afzender", party_b: "Ontvanger" },
    ],
    [
      "exchange",
      "Change 200 GBP into NOK.",
      { sell_currency: "GBP", buy_currency: "NOK" },
      { sell_currency: "NOK", buy_currency: "GBP" },
    ],
    [
      "exchange",
      "Buy 200 GBP with NOK.",
      { sell_currency: "NOK", buy_currency: "GBP" },
      { sell_currency: "GBP", buy_currency: "NOK" },
    ],
    [
      "set_manager",
      "From now on Ines Roy reports to Omar Diaz.",
      { employee: "Ines Roy", manager: "Omar Diaz" },
      { employee: "Omar Diaz", manager: "Ines Roy" },
    ],
    [
      "create_order",
      "Factuur naar Dorpsstraat 4, bezorgen op Kade 19.",
      { billing_address: "Dorpsstraat 4", shipping_address: "Kade 19" },
      { billing_address: "Kade 19", shipping_address: "Dorpsstraat 4" },
    ],
  ]);
});

describe("an id goes by its noun, in the field's name or its description", () => {
  testPairs("other_role", [
    [
      "update_meter",
      "Aansluitnummer 4471902, meternummer 8820413. Werk de meter bij.",
      { device_id: "8820413" },
      { device_id: "4471902" },
      { device_id: "Meternummer" },
    ],
    [
      "set_reading",
      "Kundennummer 4410921, Gerätenummer 7719001.",
      { geraetenummer: "7719001" },
      { geraetenummer: "4410921" },
    ],
    [
      "reject_application",
      "Wijs sollicitatie 4410 op vacature 2290 af.",
      { application_id: 4410 },
      { application_id: 2290 },
    ],
    ["archive_scan", "Archiviere den Scan 4410 aus der Charge 2290.", null, { scan_id: 2290 }],
    [
      "check_out",
      "Room 208 has left, that is reservation 55190. Check them out.",
      { reservation_id: "55190" },
      { reservation_id: "208" },
    ],
  ]);
});

describe("a known noun tells an id's kind", () => {
  testPairs("other_kind", [
    [
      "update_claim",
      "Ouvre le dossier : contrat 55120934, sinistre 88410276.",
      { claim_number: "88410276" },
      { claim_number: "55120934" },
      { claim_number: "Numéro de sinistre" },
    ],
    [
      "resend_invoice",
      "A client called about order 77120, invoice 41022 is missing. Please resend it",
      { invoice_number: "41022" },
      { invoice_number: "77120" },
    ],
  ]);
});

describe("a value that is only spoken of gives way to the one that is asked for", () => {
  testPairs("other_role", [
    ["plan", "Open the sale at 10:00, in Dutch time. Last year it was UTC.", null, { time: "10:00", timezone: "UTC" }],
    [
      "book",
      ["Book a call at 16:00 Tokyo time", "Sorry, I meant local time"],
      null,
      { time: "16:00", timezone: "Asia/Tokyo" },
    ],
    [
      "book",
      "Kenji lands at 16:00 Tokyo time. Book my dentist at 09:00.",
      null,
      { time: "09:00", timezone: "Asia/Tokyo" },
    ],
    ["book", "Book a call at 16:00 my time, not 16:00 Tokyo time.", null, { time: "16:00", timezone: "Asia/Tokyo" }],
    [
      "delete_account",
      "My account is ACC-1001. Delete the dummy account ACC-2002.",
      { account_id: "ACC-2002" },
      { account_id: "ACC-1001" },
    ],
    ["refund", "The order came to 84 euro. Refund what looks like 6 euro for shipping.", null, { amount: 84 }],
    ["cancel_order", "I got order 41022 twice, cancel the duplicate 77120.", null, { order_id: "41022" }],
    ["assign", "Amber reported it, give it to Mei.", { assignee: "Mei" }, { assignee: "Amber" }],
    ["assign_ticket", "Lucía reportó el fallo, asígnaselo a Mateo.", { assignee: "Mateo" }, { assignee: "Lucía" }],
    [
      "drop_table",
      "Drop old_orders. There is also old_invoices, but that one must stay.",
      { table: "old_orders" },
      { table: "old_invoices" },
    ],
    [
      "book_appointment",
      "Book me in with Adams. Last time I was with Baker.",
      { dentist: "Adams" },
      { dentist: "Baker" },
    ],
    [
      "book_courier",
      "Book the pickup with UPS. The form always suggests Hermes, but we do not use them any more.",
      { carrier: "UPS" },
      { carrier: "Hermes" },
    ],
  ]);
});

describe("an example gives way to the real value beside it", () => {
  testPairs("example", [
    [
      "set_key",
      "My site key is KX-7731-AB. The form shows the placeholder KX-0000-XX.",
      { key: "KX-7731-AB" },
      { key: "KX-0000-XX" },
    ],
    [
      "set_vat",
      "Mijn btw-nummer is NL8821B01, op de site staat als voorbeeld NL0000B00.",
      { vat: "NL8821B01" },
      { vat: "NL0000B00" },
    ],
    [
      "set_code",
      "Trag den Code ein, Format z. B. AB-1234, meiner ist QX-9921.",
      { code: "QX-9921" },
      { code: "AB-1234" },
    ],
    ["book", "Book a table, for example at 19:00.", { time: "19:00" }, null],
  ]);
});

describe("a time goes with the zone that is named with it", () => {
  testPairs("other_zone", [
    [
      "post",
      "Post it on 18 June at 18:30 UK time. The site shows UTC.",
      null,
      { at: "2028-06-18T18:30:00", tz: "UTC" },
    ],
    ["plan_call", "Plane es um 16:00 Uhr Londoner Zeit.", { time: "16:00", timezone: "Europe/London" }, null],
    ["plan_call", "Ponla a las 16:00 hora de Nueva York.", { time: "16:00", timezone: "America/New_York" }, null],
    [
      "plan_call",
      "Plan it for 09:00 UTC, so 18:00 in Tokyo.",
      { time: "09:00", timeZone: "UTC" },
      { time: "18:00", timeZone: "UTC" },
    ],
    ["plan_call", "Plan it from 09:00 to 10:00 UTC.", { time: "09:00", timeZone: "UTC" }, null],
    ["plan_call", "Plan the call for 16:00 Tokyo time.", { time: "16:00", time_zone: "Asia/Tokyo" }, null],
  ]);
});

describe("of two measures, the one in the field's unit is meant", () => {
  testPairs("other_role", [
    ["record_area", "It is 2 hectares, or 20000 square metres.", { area: 2 }, null, { area: "Area in hectares" }],
    ["record_area", "It is 2 hectares, 20000 in all.", null, { area: 20000 }, { area: "Area in hectares" }],
  ]);
});

describe("a number goes with its unit", () => {
  testPairs("other_unit", [
    [
      "order_cash",
      "Order 300 CHF, I have GBP left.",
      { amount: 300, currency: "CHF" },
      { amount: 300, currency: "GBP" },
    ],
    [
      "preheat",
      "Preheat to 180 C, whatever that is in F.",
      { temperature: 180, scale: "C" },
      { temperature: 180, scale: "F" },
    ],
    ["order", "Order 250 grams of saffron.", { item: "saffron", quantity: 250, unit: "g" }, null],
  ]);
});

describe("a find does not reach further than its words", () => {
  testRows([
    ["Add 5 kg of flour and 200 g of sugar.", { item: "flour", quantity: 200, unit: "g" }, "filled unknown filled"],
    ["Ship 3 parcels of 20 kg.", { count: 20, weight: 3, unit: "kg" }, "unknown filled filled"],
    ["Ponla a las 16:00 hora de Nueva York.", { timezone: "Europe/Amsterdam" }, "unknown"],
    ["Convert 16:00 Tokyo time to mine.", { target_timezone: "Asia/Tokyo" }, "unknown"],
    ["Run `git push —force`.", { command: "git push - force" }, "unknown"],
    ["Sign it Thanks\n— Bob", { closing: "Thanks — Bob" }, "filled"],
    [["Pay Ann what I owe her.", round("read", {}, { days_left: 12 })], { amount: 12 }, "unknown"],
    [["Pay Ann what I owe her.", round("read", {}, { amount_outstanding: 12 })], { amount: 12 }, "filled"],
  ]);
});

describe("two people whom no label tells apart both wait", () => {
  testPairs("order_unclear", [
    ["record_loan", "Pia borrowed 20 from Rolf.", null, { lender: "Pia", borrower: "Rolf", amount: 20 }],
    ["set_manager", "Olivia is Kwame's boss.", null, { employee: "Olivia", manager: "Kwame" }],
  ]);
});

describe("what is counted, a unit and what is paid with are labels too", () => {
  testPairs("other_role", [
    ["log_exercise", "Log 4 sets of 12 squats.", { sets: 4, reps: 12 }, { sets: 12, reps: 4 }],
    [
      "add_medication",
      "Añade 2 pastillas cada 8 horas.",
      { pills: 2, interval_hours: 8 },
      { pills: 8, interval_hours: 2 },
    ],
    ...["Buy dollars with 500 euros.", "Achète des dollars avec 500 euros."].map((said): Pair => [
      "exchange",
      said,
      { from_currency: "EUR", to_currency: "USD" },
      { from_currency: "USD", to_currency: "EUR" },
    ]),
    ...[
      "I left Lyon, I live in Nantes now. Update my address.",
      "J'ai quitté Lyon, j'habite à Nantes maintenant. Mets mon adresse à jour.",
    ].map((said): Pair => ["update_address", said, { city: "Nantes" }, { city: "Lyon" }]),
  ]);
});
