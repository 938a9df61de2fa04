import { describe } from "vitest";
import { assistant, round, testPairs, testRows } from "../testing/look-up";

const pay = (payee: string, amount: number) => ({ payee, amount });
const WRONG = "filled paired_otherwise";
const RIGHT = "filled filled";

describe("a value that the user gave for something else is in doubt", () => {
  testRows([
    ["Give Mira 25 and Theo 60.", pay("Mira", 60), WRONG],
    ["Send €25 to Mira, €60 to Theo and €15 to Lotte.", pay("Lotte", 60), WRONG],
    ["Mira: 25\nTheo: 60", pay("Theo", 25), WRONG],
    ["Mira gets 25. Theo should get 60.", pay("Mira", 60), WRONG],
    [["Pay Mira 25.", "And pay Theo 60."], pay("Mira", 60), WRONG],
    ["Pay Mira 25 and Theo 60. Mira is my sister.", pay("Mira", 60), WRONG],
    ["Pay Mira 25 Theo 60", pay("Mira", 60), WRONG],
    ["Pay:\n- 25 euro, Mira\n- 60 euro, Theo", pay("Mira", 60), WRONG],
    ["I owe Mira 25. Theo owes me 60.", pay("Mira", 60), WRONG],
    ["Lotte lent me 25 and Theo 60.", pay("Theo", 25), WRONG],
    ["Mira gets 25 and the baker 60.", pay("Mira", 60), WRONG],
    ["Rent is 900 for Mr Vos and the gardener, Theo, gets 60.", pay("Theo", 900), WRONG],
    ["Send 300 to Mira, and Theo, our gardener, should get 60.", pay("Theo", 300), WRONG],
    ["Mira bekommt 300 Euro und Theo, unser Gärtner, bekommt 60 Euro.", pay("Theo", 300), WRONG],
    [["Pay Mira 25.", "Now Theo, 60."], pay("Mira", 60), WRONG],
    ["Get 2 boxes of paper and 5 black pens.", { item: "paper", count: 5 }, WRONG],
    ["pay mira 25 and theo 60", pay("mira", 60), WRONG],
    ["Pay Mira and Lotte 25 each, and Theo 60.", pay("Mira", 60), WRONG],
    ["Pay Mira and Theo 25 and 60 respectively.", pay("Theo", 25), WRONG],
    ["Überweise Mira 25 Euro und Theo 60 Euro.", pay("Mira", 60), WRONG],
    ["Envoie 25 € à Mira et 60 € à Théo.", pay("Mira", 60), WRONG],
    ["Paga 25 euros a Mira y 60 a Teo.", pay("Teo", 25), WRONG],
    ["Betaal Mira 25 en Theo 60.", pay("Theo", 25), WRONG],
    ["Get 3 chairs and 8 desks.", { item: "chairs", count: 8 }, WRONG],
    ["Refund 12 on R-101 and 30 on R-102.", { order: "R-101", amount: 30 }, WRONG],
    [
      "Assign T-17 to Mira and T-18 to Theo.",
      { assignee: "Mira", ticket: "T-18" },
      "paired_otherwise paired_otherwise",
    ],
    ["Meet Mira on 2 June and Theo on 9 June.", { guest: "Mira", date: "2028-06-09" }, WRONG],
    [
      "I need 3 chairs, 8 desks.",
      { "rows/0/item": "chairs", "rows/0/count": 8, "rows/1/item": "desks", "rows/1/count": 3 },
      `${WRONG} ${WRONG}`,
    ],
  ]);
});

describe("values that the user gave together are not", () => {
  testRows([
    ["Give Mira 25 and Theo 60.", pay("Theo", 60), RIGHT],
    ["Send €25 to Mira, €60 to Theo and €15 to Lotte.", pay("Theo", 60), RIGHT],
    ["Pay Mira and Lotte 25 each, and Theo 60.", pay("Mira", 25), RIGHT],
    ["Send 25 to Mira and Lotte, and 60 to Theo.", pay("Lotte", 25), RIGHT],
    ["Pay Mira and Theo 25 and 60 respectively.", pay("Theo", 60), RIGHT],
    ["Pay Mira and Theo 25 and 60 respectively.", pay("Mira", 25), RIGHT],
    ["Pay Mira 25 and Theo 60, and later Mira 60 too.", pay("Mira", 60), RIGHT],
    ["Pay Mira 25 Theo 60", pay("Theo", 60), RIGHT],
    ["Rent is 900 for Mr Vos and the gardener, Theo, gets 60.", pay("Theo", 60), RIGHT],
    ["Send 25 to Mira and Theo, 50 in total.", pay("Theo", 25), RIGHT],
    ["Pay Mira 25. Sorry, make that 60.", pay("Mira", 60), RIGHT],
    ["Mira lent me 25 last year, and now I want to send her 60.", pay("Mira", 60), RIGHT],
    ["Pay Mira for 2 tickets, 60 in all.", pay("Mira", 60), RIGHT],
    [["Pay Mira.", "60"], pay("Mira", 60), RIGHT],
    [
      "Fly from Oslo on 2 June and back to Bergen on 9 June.",
      { origin: "Oslo", out: "2028-06-02", back: "2028-06-09" },
      "filled filled filled",
    ],
    [
      "I need 3 chairs, 8 desks.",
      { "rows/0/item": "desks", "rows/0/count": 8, "rows/1/item": "chairs", "rows/1/count": 3 },
      "filled filled filled filled",
    ],
  ]);
});

describe("a record stands in for the name that the user gave", () => {
  const contacts = round("contacts", {}, [
    { name: "Mira Holt", account: "AC-551", owed: 25.5 },
    { name: "Theo Lang", account: "AC-902", owed: 60.25 },
  ]);
  testRows([
    [["Pay Mira 25 and Theo 60.", contacts], { account: "AC-551", amount: 60 }, WRONG],
    [["Pay Mira 25 and Theo 60.", contacts], { account: "AC-551", amount: 25 }, RIGHT],
    [["Settle up.", contacts], { account: "AC-551", owed: 60.25 }, "paired_otherwise paired_otherwise"],
    [["Settle up.", contacts], { account: "AC-902", owed: 60.25 }, RIGHT],
    [["Settle up.", contacts], { from_account: "AC-551", to_account: "AC-902" }, RIGHT],
  ]);
});

describe("a plain word keeps its partner", () => {
  testPairs("paired_otherwise", [
    [
      "set_alias",
      "wiki goes to a.host.net, and blog to b.site.org",
      { name: "wiki", target: "a.host.net" },
      { name: "wiki", target: "b.site.org" },
    ],
    ["pay", ["Send Ann 50 and Bob 70.", assistant("50 to Ann?"), "Bob 70"], null, { to: "Ann", amount: 70 }],
    [
      "pay",
      ["Send Ann 50 and Bob 70.", assistant("50 to Ann?"), "And remember Bob's 70."],
      null,
      { to: "Ann", amount: 70 },
    ],
    [
      "set_light",
      "Dim the kitchen to 30, the hallway can go to 70.",
      { room: "hallway", level: 70 },
      { room: "hallway", level: 30 },
    ],
    [
      "set_heating",
      "Pon el salón a 21, el dormitorio puede bajar a 17.",
      { room: "salón", degrees: 21 },
      { room: "salón", degrees: 17 },
    ],
    [
      "order",
      "Ins Büro bitte 4 Stühle, 2 Tische und noch 6 Lampen bestellen.",
      {
        items: [
          { product: "Stühle", quantity: 4 },
          { product: "Tische", quantity: 2 },
          { product: "Lampen", quantity: 6 },
        ],
      },
      {
        items: [
          { product: "Stühle", quantity: 2 },
          { product: "Tische", quantity: 4 },
          { product: "Lampen", quantity: 6 },
        ],
      },
    ],
    ["assign_locker", "Dale a Marta la taquilla 4, y el 9 para Iker.", null, { person: "Iker", locker: 4 }],
    [
      "set_meal",
      "Omar takes fish. Greta wants risotto.",
      { guest: "Omar", meal: "fish" },
      { guest: "Omar", meal: "risotto" },
    ],
    [
      "plan_crop",
      "Put barley on the Long Acre and beans in Mill Field.",
      { field: "Mill Field", crop: "beans" },
      { field: "Mill Field", crop: "barley" },
    ],
    [
      "set_heating",
      "Zet de hal op 20 graden en de zolder op 15 graag",
      { room: "zolder", celsius: 15 },
      { room: "zolder", celsius: 20 },
    ],
    [
      "assign_dock",
      "Der Wagen von Nordfracht kommt an Tor 2, der von Keller an Tor 9. Trag das ein.",
      { carrier: "Nordfracht", dock: 2 },
      { carrier: "Nordfracht", dock: 9 },
    ],
    [
      "set_port",
      "redis goes on port 6380, postgres on 5433",
      { service: "redis", port: 6380 },
      { service: "redis", port: 5433 },
    ],
  ]);
});
