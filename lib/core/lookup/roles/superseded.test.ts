import { describe } from "vitest";
import { assistant, testPairs } from "../testing/look-up";

describe("another value in reply to a proposal, or after the field's word, takes its place", () => {
  testPairs("taken_back", [
    [
      "request_review",
      ["Ask Noel to review it", assistant("Noel is away. Ask anyway?"), "Give it to Ida then"],
      { reviewer: "Ida" },
      { reviewer: "Noel" },
    ],
    [
      "send_mail",
      ["Write to Ann", assistant("I have no subject for the mail to Ann. What should it be?"), "Call it Delay"],
      { to: "Ann" },
      null,
    ],
    [
      "send",
      ["Send it to ann@x.org", assistant("Send it to ann@x.org?"), "She has left. bo@x.org took over"],
      { to: "bo@x.org" },
      { to: "ann@x.org" },
    ],
    [
      "reserve",
      ["Book the Turing room", assistant("Turing has no screen. Book it anyway?"), "hm, then Hopper"],
      { room: "Hopper" },
      { room: "Turing" },
    ],
    [
      "reserve",
      ["Book the Turing room", assistant("Shall I book Turing?"), "Put it under Maya"],
      { room: "Turing", name: "Maya" },
      null,
    ],
    [
      "book_pickup",
      ["Book 6 pallets at gate 2", assistant("6 pallets at gate 2, correct?"), "Gate 2 is closed, use gate 7."],
      null,
      { pallets: 6, gate: "2" },
    ],
    [
      "order_boots",
      ["Boots in size 41 please", assistant("Anything else?"), "they run small apparently, size 42"],
      { size: 42 },
      { size: 41 },
    ],
    [
      "order_boots",
      ["Boots in size 41 please", assistant("Anything else?"), "Yes, also a pair in size 42"],
      { size: 41 },
      null,
    ],
    [
      "book_taxi",
      [
        "A taxi to the Hilton hotel",
        assistant("A taxi to the Hilton hotel, shall I book?"),
        "oops, I checked the mail, it's the Marriott",
      ],
      null,
      { destination: "the Hilton hotel" },
    ],
  ]);
});

describe("a yes does not cover a value that its own message replaces", () => {
  const said = ["Ask Noel to review it", assistant("Noel is away. Ask anyway?"), "Ah right. Give it to Ida then"];
  testPairs("other_role", [["request_review", said, { reviewer: "Ida" }, { reviewer: "Noel" }]]);
});

describe("a correction is heard in its many wordings", () => {
  testPairs("taken_back", [
    ["order_shirt", "Put number 9 on it. That one is taken, so go with 14.", { number: 14 }, { number: 9 }],
    ["log_weight", ["Log 87.2", "*78.2 clumsy thumbs"], { weight: 78.2 }, { weight: 87.2 }],
    ["pay", "Send 50 to Ann. Sorry, 50 Bob", null, { to: "Ann" }],
    ["buy", "Buy 10 Apple shares. Sorry, 10 Tesla shares.", { company: "Tesla" }, { company: "Apple" }],
    ["pay", "Pay Ann 50—sorry—make that 15.", { amount: 15 }, { amount: 50 }],
    [
      "reserve_car",
      ["Reserve a car in Porto", assistant("Any model?"), "Whatever. Change of plan, I'm picking it up in Braga."],
      { city: "Braga" },
      { city: "Porto" },
    ],
    [
      "reserve_car",
      [
        "Reserveer een auto in Gent",
        assistant("Welk model?"),
        "Maakt niet uit. Uiteindelijk haal ik hem op in Brugge.",
      ],
      { city: "Brugge" },
      { city: "Gent" },
    ],
    [
      "reserve_car",
      ["Reservier ein Auto in Köln", assistant("Welches Modell?"), "Egal. Planänderung, ich hole es in Bonn ab."],
      { city: "Bonn" },
      { city: "Köln" },
    ],
    [
      "reserve_car",
      ["Reserve a car in Porto", assistant("Any model?"), "Whatever. Turns out I land in Braga."],
      { city: "Braga" },
      { city: "Porto" },
    ],
    [
      "order_chairs",
      "Order 40 chairs for the talk. Hold on, half of them are remote, so 20 will do.",
      { quantity: 20 },
      { quantity: 40 },
    ],
    [
      "pay",
      ["Pay Nora 120", "Oops, that was last month's. 135"],
      { payee: "Nora", amount: 135 },
      { payee: "Nora", amount: 120 },
    ],
    ["track", ["Suis le colis FR4410", "Pardon, c'était l'ancien. FR4471."], { code: "FR4471" }, { code: "FR4410" }],
    [
      "order_bricks",
      "Order 900 bricks. I just counted the old ones again and 600 is enough.",
      { count: 600 },
      { count: 900 },
    ],
    [
      "order_bricks",
      "Commande 900 briques. J'ai recompté les anciennes, 600 suffiront.",
      { count: 600 },
      { count: 900 },
    ],
    ["order_bricks", "Bestel 900 stenen. Ik heb ze nog eens geteld, 600 is genoeg.", { count: 600 }, { count: 900 }],
    ["order_bricks", "Pide 900 ladrillos. Los he vuelto a contar y con 600 basta.", { count: 600 }, { count: 900 }],
    [
      "pay",
      ["Betaal Sanne 31,50", "tikfoutje, moet 13,50 zijn"],
      { payee: "Sanne", amount: 13.5 },
      { payee: "Sanne", amount: 31.5 },
    ],
    [
      "pay",
      ["Zahl Sanne 31,50", "das muss 13,50 heißen"],
      { payee: "Sanne", amount: 13.5 },
      { payee: "Sanne", amount: 31.5 },
    ],
    [
      "create_db",
      "Create it in us-west-1. The data has to stay here, so eu-north-1 rather.",
      { region: "eu-north-1" },
      { region: "us-west-1" },
    ],
    [
      "send_card",
      "Send Anna a card - sorry, Hanna of course, it's her birthday",
      { recipient: "Hanna" },
      { recipient: "Anna" },
    ],
    ["order_fruit", "Pide manzanas para la oficina. Mejor que sean peras.", null, { fruit: "manzanas" }],
    [
      "book_hotel",
      "Buch ein Hotel in Fulda für 2 Nächte. Nein, doch 3 Nächte.",
      { city: "Fulda", nights: 3 },
      { city: "Fulda", nights: 2 },
    ],
    [
      "order_gravel",
      "Order 12 tonnes of gravel. The drive is shorter than I thought, so please just 8 tonnes.",
      { tonnes: 8 },
      { tonnes: 12 },
    ],
    [
      "order_gravel",
      "Bestel 12 ton grind. De oprit is korter dan ik dacht, dus maar 8 ton.",
      { tonnes: 8 },
      { tonnes: 12 },
    ],
    [
      "enrol",
      "Sign Mia up for ballet. Forget the above and put her in swimming.",
      { child: "Mia", activity: "swimming" },
      { child: "Mia", activity: "ballet" },
    ],
    ["enrol", "Sign Mia up for ballet. Sorry for asking so late.", { child: "Mia", activity: "ballet" }, null],
  ]);
});

describe("words after a value can rule it out, as can leaving it as it is", () => {
  testPairs("negated", [
    [
      "share",
      "Partage le dossier avec Léa et Hugo, Bastien surtout pas.",
      { users: ["Léa", "Hugo"] },
      { users: ["Léa", "Hugo", "Bastien"] },
    ],
    [
      "share",
      "Share it with Lea and Hugo, Bastian definitely not.",
      { users: ["Lea", "Hugo"] },
      { users: ["Lea", "Hugo", "Bastian"] },
    ],
    [
      "share",
      "Teile es mit Lea und Hugo, mit Bastian keinesfalls.",
      { users: ["Lea", "Hugo"] },
      { users: ["Lea", "Hugo", "Bastian"] },
    ],
    [
      "share",
      "Deel het met Lea en Hugo, met Bas in geen geval.",
      { users: ["Lea", "Hugo"] },
      { users: ["Lea", "Hugo", "Bas"] },
    ],
    ["book", "Book 21 June or 23 June. I work on 21 June, so that won't work.", null, { date: "2028-06-21" }],
    [
      "deploy",
      "Deploy it to test-west. Stay away from live-west for now.",
      { cluster: "test-west" },
      { cluster: "live-west" },
    ],
    ["switch_off", "Switch off the heater, but leave the fridge on.", { device: "heater" }, { device: "fridge" }],
    ["switch_off", "Zet de kachel uit, maar laat de vriezer aan.", { device: "kachel" }, { device: "vriezer" }],
    ["switch_off", "Éteins le four, mais laisse le frigo allumé.", { device: "four" }, { device: "frigo" }],
    ["switch_off", "Apaga el horno, pero deja la nevera encendida.", { device: "horno" }, { device: "nevera" }],
    ["add_groceries", "Ajoute du sel. Pas besoin de sucre.", { items: ["sel"] }, { items: ["sel", "sucre"] }],
    ["sell", "Verkoop Heineken. Shell wil ik echt niet verkopen.", { holding: "Heineken" }, { holding: "Shell" }],
    ["book_doctor", "Reserva con Ruiz; con Vega no quiero.", { doctor: "Ruiz" }, { doctor: "Vega" }],
    [
      "send_prescription",
      "Schick das Rezept an Adler, zu Löwen gehe ich nicht mehr",
      { pharmacy: "Adler" },
      { pharmacy: "Löwen" },
    ],
    [
      "deactivate_user",
      "Deactivate jdoe. asmith is back next week and must not be touched.",
      { username: "jdoe" },
      { username: "asmith" },
    ],
  ]);
});
