import { describe, expect, test } from "vitest";
import { recordOf } from "../records/record-of";
import { assistant, fieldOf, indexOf, lookUp, round, testPairs, testRows, type Row } from "../testing/look-up";

const mugs = round("list_mugs", {}, [
  { id: "M-11", colour: "green", size: "large", price: 14 },
  { id: "M-12", colour: "green", size: "small", price: 9 },
  { id: "M-13", colour: "red", size: "small", price: 8 },
  { id: "M-14", colour: "dark red", size: "large", price: 16 },
]);
const notes = round("find_notes", {}, [
  { id: "N-1", title: "Garden fence quotes", created: "2028-04-02T10:00:00" },
  { id: "N-2", title: "Meeting with Petra", created: "2028-05-01T15:30:00" },
]);

describe("an id is in doubt where the user describes another record", () => {
  testRows([
    [["I'll take the red one.", mugs], { id: "M-11" }, "other_record"],
    [["I'll take the red one.", mugs], { id: "M-13" }, "filled"],
    [["The dark red mug, please.", mugs], { id: "M-13" }, "other_record"],
    [["The dark red mug, please.", mugs], { id: "M-14" }, "filled"],
    [["A green one.", mugs, assistant("Which size?"), "Small."], { id: "M-11" }, "other_record"],
    [["A green one.", mugs, assistant("Which size?"), "Small."], { id: "M-12" }, "filled"],
    [["The large green one and the small red one.", mugs], { id: "M-12" }, "other_record"],
    [["The large green one and the small red one.", mugs], { id: "M-13" }, "filled"],
    [["The green one. Actually, make it red.", mugs], { id: "M-11" }, "other_record"],
    [["Anything but the green ones.", mugs], { id: "M-11" }, "other_record"],
    [["Anything but the green ones.", mugs], { id: "M-13" }, "filled"],
    [["Swap my green mug for a red one.", mugs], { new_id: "M-11" }, "other_record"],
    [["Swap my green mug for a red one.", mugs], { new_id: "M-13" }, "filled"],
    [["Swap my green mug for a red one.", mugs], { old_id: "M-13", new_id: "M-11" }, "other_record other_record"],
    [["The cheapest green mug.", mugs], { id: "M-11" }, "other_record"],
    [["The cheapest green mug.", mugs], { id: "M-12" }, "filled"],
    [["Any mug will do.", mugs], { id: "M-14" }, "filled"],
    [["Delete my note about the fence.", notes], { id: "N-2" }, "other_record"],
    [["Delete my note about the fence.", notes], { id: "N-1" }, "filled"],
    [["Delete my latest note.", notes], { id: "N-1" }, "other_record"],
    [["Delete my latest note.", notes], { id: "N-2" }, "filled"],
    [["Before the meeting, tidy up a note.", notes], { id: "N-1" }, "filled"],
    [["Delete note N-1.", notes], { id: "N-2" }, "other_record"],
    [["Verwijder de notitie over Petra.", notes], { id: "N-1" }, "other_record"],
    [["Lösche bitte die älteste Notiz.", notes], { id: "N-2" }, "other_record"],
    [["Supprime la note sur Petra.", notes], { id: "N-1" }, "other_record"],
    [["Borra la nota más reciente.", notes], { id: "N-1" }, "other_record"],
    [
      [
        "Ik wil graag de paarse.",
        round("lampen", {}, [
          { id: "L-1", kleur: "paars" },
          { id: "L-2", kleur: "blauw" },
        ]),
      ],
      { id: "L-2" },
      "other_record",
    ],
  ]);
});

describe("a record is also described by where its time or price lies", () => {
  const trains = round("find_trains", {}, [
    { id: "T-1", leaves: "08:05", price: 61, seat: 44, changes: 1, wifi: true },
    { id: "T-2", leaves: "14:20", price: 48, seat: 52, changes: 0, wifi: true },
    { id: "T-3", leaves: "19:40", price: 25, seat: 67, changes: 2, wifi: false },
  ]);
  const rows: [said: string, meant: string, other: string][] = [
    ["The morning train.", "T-1", "T-3"],
    ["Doe de avondtrein maar.", "T-3", "T-2"],
    ["Celui de l'après-midi.", "T-2", "T-1"],
    ["The earliest one.", "T-1", "T-2"],
    ["One that leaves after 5 pm.", "T-3", "T-2"],
    ["One under 30 euro.", "T-3", "T-1"],
    ["One with wifi.", "T-1", "T-3"],
    ["The one without wifi.", "T-3", "T-1"],
    ["The direct one.", "T-2", "T-1"],
    ["The second one.", "T-2", "T-3"],
    ["The one with 52.", "T-2", "T-3"],
    ["Not T-3. The cheapest.", "T-2", "T-3"],
  ];
  testRows(
    rows.flatMap(([said, meant, other]): Row[] => [
      [[trains, said], { id: meant }, "filled"],
      [[trains, said], { id: other }, said.includes(other) ? "negated" : "other_record"],
    ]),
  );
  testRows([
    [["Delete Monday's note.", notes], { id: "N-1" }, "other_record"],
    [["Delete Monday's note.", notes], { id: "N-2" }, "filled"],
    [["Good morning! Book a train.", trains], { id: "T-3" }, "filled"],
    [["Ich nehme die rote Tasse.", mugs], { id: "M-11" }, "other_record"],
    [["Keep the red mug and delete another.", mugs], { id: "M-13" }, "other_record"],
  ]);
});

describe("a position is one in what the assistant listed", () => {
  const listed = ["A mug.", mugs, assistant("1. M-13\n2. M-14\n3. M-11")];
  testRows([
    [[...listed, "The second one."], { id: "M-12" }, "other_record"],
    [[...listed, "The second one."], { id: "M-14" }, "filled"],
    [[...listed, "Option 3."], { id: "M-13" }, "other_record"],
    [[...listed, "Take the last."], { id: "M-11" }, "filled"],
  ]);
});

describe("names, numbers and direction tell records apart", () => {
  const people = round("people", {}, [
    { id: "u_1", name: "Ada Berg" },
    { id: "u_2", name: "Tom de Kok" },
  ]);
  const files = round("files", {}, [
    { id: "f_1", name: "budget-2027.xlsx" },
    { id: "f_2", name: "budget-2028.xlsx" },
  ]);
  const accounts = round("accounts", {}, [
    { id: "A-1", type: "checking" },
    { id: "A-2", type: "savings" },
  ]);
  const move = "Send it from savings to checking.";
  testRows([
    [["tom needs access", people], { user_id: "u_1" }, "other_record"],
    [["Don't invite Tom.", people], { user_id: "u_2" }, "other_record"],
    [["Delete the 2027 budget.", files], { file_id: "f_2" }, "other_record"],
    [[move, accounts], { from_account: "A-1", to_account: "A-2" }, "other_record other_record"],
    [[move, accounts], { from_account: "A-2", to_account: "A-1" }, "filled filled"],
  ]);
});

describe("what the assistant then proposed, and the user let pass, settles it", () => {
  const offer = assistant("Red is sold out. Shall I order the large green one?");
  const list = assistant("There are M-11, M-12, M-13 and M-14.");
  testRows([
    [["The red one.", mugs, offer, "Fine."], { id: "M-11" }, "filled"],
    [["The red one.", mugs, offer], { id: "M-11" }, "other_record"],
    [["The red one.", mugs, offer, "Then I want dark red."], { id: "M-11" }, "other_record"],
    [["The red one.", mugs, list, "Go on."], { id: "M-11" }, "other_record"],
  ]);
});

describe("a result does not outweigh the user's day", () => {
  const free = round("free_slots", {}, [{ slot_id: "S-40", day: "2028-05-13" }]);
  testRows([
    [["Book the sauna on Friday.", free], { day: "2028-05-13" }, "other_day"],
    [["Book the sauna on Friday.", free], { slot_id: "S-40" }, "other_day"],
    [["Book the sauna on Saturday.", free], { slot_id: "S-40" }, "filled"],
    [["Book the sauna after Thursday.", free], { day: "2028-05-13" }, "filled"],
    [["Book the sauna on Friday.", free, assistant("Only Saturday is free."), "Okay."], { slot_id: "S-40" }, "filled"],
    [["Move my sauna to Friday.", free], { slot_id: "S-40", day: "2028-05-12" }, "filled filled"],
    [["I fly on Friday.", round("profile", {}, { born: "1990-05-13" })], { born: "1990-05-13" }, "filled"],
  ]);
});

describe("records", () => {
  test("a value that is one of several names its candidates", () => {
    const [mug] = lookUp(["A mug.", mugs], { id: "M-12" });
    expect(mug!.candidates!.map(({ value }) => value)).toEqual(["M-11", "M-12", "M-13", "M-14"]);
    expect(mug!.candidates![2]).toEqual({
      value: "M-13",
      record: { id: "M-13", colour: "red", size: "small", price: 8 },
      location: { message: 2, block: 0, pointer: "/2/id" },
    });
  });

  test("of a long list 20 are named, with the draft's and the one that the user described", () => {
    const rows = Array.from({ length: 90 }, (_, at) => ({ id: `R-${at}`, shade: at === 70 ? "teal" : `tone ${at}` }));
    const [row] = lookUp(["The teal one.", round("rows", {}, rows)], { id: "R-80" });
    expect(row!.warnings[0]!.code).toBe("other_record");
    expect(row!.candidates).toHaveLength(20);
    expect(row!.candidates!.slice(-2).map(({ value }) => value)).toEqual(["R-70", "R-80"]);
    expect(row!.warnings.at(-1)).toMatchObject({ code: "one_of_many", details: { count: 90 } });
  });

  test("the place that is shown is the one that the rest of the call is about", () => {
    const search = (date: string) => round("trains", { date }, [{ train: "IC-71", price: 30 }]);
    const turns = ["Book one on 2 June.", search("2028-06-02"), search("2028-06-03")];
    const [train] = lookUp(turns, { train: "IC-71", date: "2028-06-02" });
    expect(train!.hit!.location).toMatchObject({ message: 2 });
  });

  test("an id that the user typed has its record, also where the result does not repeat the id", () => {
    const index = indexOf(["Cancel B-77.", round("get_booking", { booking_id: "B-77" }, { title: "Harbour Inn" })]);
    expect(recordOf("B-77", fieldOf("booking_id"), index)).toMatchObject({ name: "Harbour Inn" });
    expect(recordOf("B-78", fieldOf("booking_id"), index)).toBeNull();
  });
});

describe("a record can be picked by any number that it has", () => {
  const rooms = round("rooms", {}, [
    { room_id: "R-11", rating: 4.1, capacity: 20, distance_km: 0.4, windows: 1 },
    { room_id: "R-12", rating: 4.8, capacity: 6, distance_km: 2.5, windows: 2 },
    { room_id: "R-13", rating: 3.2, capacity: 12, distance_km: 7, windows: 5 },
  ]);
  const picks = {
    "Take the best rated room.": "R-12",
    "The one with the highest rating.": "R-12",
    "Book the biggest.": "R-11",
    "Book whichever is closest.": "R-11",
    "The one with the most windows.": "R-13",
    "The one with the fewest windows.": "R-11",
    "Nimm den größten Raum.": "R-11",
    "Réserve la salle la mieux notée.": "R-12",
    "Reserva la sala más lejana.": "R-13",
    "Boek de kleinste.": "R-12",
  };
  for (const [said, picked] of Object.entries(picks)) {
    testRows(
      ["R-11", "R-12", "R-13"].map((id) => [[rooms, said], { room_id: id }, id === picked ? "filled" : "other_record"]),
    );
  }
});

describe("a month, a year or a number of people singles a record out", () => {
  const gifts = round("list", {}, [
    { id: "G-110", date: "2027-01-09" },
    { id: "G-220", date: "2028-03-21" },
  ]);
  const halls = round("list", {}, [
    { id: "G-110", capacity: 12 },
    { id: "G-220", capacity: 40 },
  ]);
  testRows(
    [
      ["Send the receipt for the gift in March.", gifts],
      ["Send the receipt for the one from 2028.", gifts],
      ["Book a hall for at least 30 people.", halls],
    ].flatMap((said) => [
      [said, { id: "G-220" }, "filled"],
      [said, { id: "G-110" }, "other_record"],
    ]),
  );
});

describe("the record that is asked for goes before one in a remark", () => {
  const children = round("list", {}, [
    { id: "K-101", name: "Mila" },
    { id: "K-202", name: "Tobias" },
  ]);
  const cars = round("list", {}, [
    { id: "V-11", model: "Golf" },
    { id: "V-22", model: "Clio" },
  ]);
  const leave = round("list", {}, [
    { id: "L-101", name: "Sam Ortiz", team: "engineering" },
    { id: "L-202", name: "Sam Keller", team: "administration" },
  ]);
  const backups = round("list", {}, [
    { id: "B-101", created: "2027-06-11" },
    { id: "B-202", created: "2027-06-12" },
  ]);
  const lines = round("list", {}, [
    { id: "L-11", item: "Rain coat" },
    { id: "L-22", item: "Boots" },
  ]);
  testPairs("other_record", [
    [
      "book_checkup",
      [
        "Book a checkup for one of the kids",
        children,
        assistant("For Mila or Tobias?"),
        "Tobias. Mila had hers in March.",
      ],
      { child_id: "K-202" },
      { child_id: "K-101" },
    ],
    [
      "book_checkup",
      ["Book a checkup for the kids", children, assistant("For Mila or Tobias?"), "Tobias. Mila needs one too."],
      { child_id: "K-101" },
      null,
    ],
    [
      "book_checkup",
      ["Book a checkup for the kids", children, assistant("For Mila or Tobias?"), "Tobias and Mila."],
      { child_id: "K-101" },
      null,
    ],
    [
      "book_service",
      ["Plan een beurt voor de auto", cars, assistant("De Golf of de Clio?"), "De Clio, de Golf is net geweest."],
      { car_id: "V-22" },
      { car_id: "V-11" },
    ],
    [
      "book_service",
      [cars, "The Golf was done last month. Book a service for the Clio."],
      { car_id: "V-22" },
      { car_id: "V-11" },
    ],
    [
      "book_service",
      [cars, "The Golf is making a noise, unlike the Clio. Book a service for it."],
      { car_id: "V-11" },
      null,
    ],
    ["approve_leave", [leave, "Approve the leave of Sam from admin."], { id: "L-202" }, { id: "L-101" }],
    ["restore", [backups, "Restore from the June 12 backup."], { id: "B-202" }, { id: "B-101" }],
    ["restore", [backups, "Restore the June 12 backup, all after that is broken."], { id: "B-202" }, { id: "B-101" }],
    [
      "start_return",
      [lines, "I want to send back the boots, the coat's fine."],
      { line_id: "L-22" },
      { line_id: "L-11" },
    ],
  ]);
});
