import { describe } from "vitest";
import { assistant, round, testPairs } from "../testing/look-up";

describe("a plain word keeps its partner", () => {
  testPairs("paired_otherwise", [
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

describe("the record that is asked for goes before one in a remark", () => {
  testPairs("other_record", [
    [
      "book_checkup",
      [
        "Book a checkup for one of the kids",
        round("list", {}, [
          { id: "K-101", name: "Mila" },
          { id: "K-202", name: "Tobias" },
        ]),
        assistant("For Mila or Tobias?"),
        "Tobias. Mila had hers in March.",
      ],
      { child_id: "K-202" },
      { child_id: "K-101" },
    ],
    [
      "book_checkup",
      [
        "Book a checkup for the kids",
        round("list", {}, [
          { id: "K-101", name: "Mila" },
          { id: "K-202", name: "Tobias" },
        ]),
        assistant("For Mila or Tobias?"),
        "Tobias. Mila needs one too.",
      ],
      { child_id: "K-101" },
      null,
    ],
    [
      "book_checkup",
      [
        "Book a checkup for the kids",
        round("list", {}, [
          { id: "K-101", name: "Mila" },
          { id: "K-202", name: "Tobias" },
        ]),
        assistant("For Mila or Tobias?"),
        "Tobias and Mila.",
      ],
      { child_id: "K-101" },
      null,
    ],
    [
      "book_service",
      [
        "Plan een beurt voor de auto",
        round("list", {}, [
          { id: "V-11", model: "Golf" },
          { id: "V-22", model: "Clio" },
        ]),
        assistant("De Golf of de Clio?"),
        "De Clio, de Golf is net geweest.",
      ],
      { car_id: "V-22" },
      { car_id: "V-11" },
    ],
    [
      "book_service",
      [
        round("list", {}, [
          { id: "V-11", model: "Golf" },
          { id: "V-22", model: "Clio" },
        ]),
        "The Golf was done last month. Book a service for the Clio.",
      ],
      { car_id: "V-22" },
      { car_id: "V-11" },
    ],
    [
      "book_service",
      [
        round("list", {}, [
          { id: "V-11", model: "Golf" },
          { id: "V-22", model: "Clio" },
        ]),
        "The Golf is making a noise, unlike the Clio. Book a service for it.",
      ],
      { car_id: "V-11" },
      null,
    ],
    [
      "approve_leave",
      [
        round("list", {}, [
          { id: "L-101", name: "Sam Ortiz", team: "engineering" },
          { id: "L-202", name: "Sam Keller", team: "administration" },
        ]),
        "Approve the leave of Sam from admin.",
      ],
      { id: "L-202" },
      { id: "L-101" },
    ],
    [
      "restore",
      [
        round("list", {}, [
          { id: "B-101", created: "2027-06-11" },
          { id: "B-202", created: "2027-06-12" },
        ]),
        "Restore from the June 12 backup.",
      ],
      { id: "B-202" },
      { id: "B-101" },
    ],
    [
      "restore",
      [
        round("list", {}, [
          { id: "B-101", created: "2027-06-11" },
          { id: "B-202", created: "2027-06-12" },
        ]),
        "Restore the June 12 backup, all after that is broken.",
      ],
      { id: "B-202" },
      { id: "B-101" },
    ],
    [
      "start_return",
      [
        round("list", {}, [
          { id: "L-11", item: "Rain coat" },
          { id: "L-22", item: "Boots" },
        ]),
        "I want to send back the boots, the coat's fine.",
      ],
      { line_id: "L-22" },
      { line_id: "L-11" },
    ],
  ]);
});
