import { describe, expect, test } from "vitest";
import { assistant, lookUp, outcomeOf, round, testRows } from "../testing/look-up";

describe("two values pass in their own fields, and are in doubt in each other's", () => {
  test.each([
    ["open_pull_request", "Open a PR from fix/menu into main.", { head: "fix/menu", base: "main" }],
    ["open_pull_request", "Open a PR against main for fix/menu.", { head: "fix/menu", base: "main" }],
    ["clone_database", "Refresh demo with the data from live.", { source: "live", target: "demo" }],
    ["sync", "Make /mnt/b mirror /srv/a.", { src: "/srv/a", dst: "/mnt/b" }],
    ["order_door", "It is 210 cm tall and 83 cm wide.", { width_cm: 83, height_cm: 210 }],
    ["edit_labels", "Take off draft and add final.", { add_label: "final", remove_label: "draft" }],
    ["order_car", "Außen bitte rot, innen grau.", { exterior_colour: "rot", interior_colour: "grau" }],
    ["book", [assistant("How many nights?"), "5", assistant("And how many adults?"), "3"], { nights: 5, adults: 3 }],
  ])("%s after %j", (tool, said, draft) => {
    const [[a, first], [b, second]] = Object.entries(draft);
    const outcomes = (values) => lookUp(said, values, { tool }).map(outcomeOf);
    expect(outcomes(draft)).toEqual(["filled", "filled"]);
    expect(outcomes({ [a]: second, [b]: first })).toContain("other_role");
  });
});

describe("lists that go together by their order", () => {
  const said = "Scale web and mail to 4 and 2 replicas respectively.";
  const marks = "Al, Bo and Cy got 77, 52 and 69 respectively.";
  testRows(
    [
      [said, { service: "mail", replicas: 2 }, "filled filled"],
      [said, { service: "mail", replicas: 4 }, "filled paired_otherwise"],
      [marks, { pupil: "Bo", mark: 52 }, "filled filled"],
      [marks, { pupil: "Bo", mark: 77 }, "filled paired_otherwise"],
    ],
    { tool: "scale" },
  );
});

describe("an id gives way to one that goes by the field's own noun", () => {
  const loan = ["Renew it.", round("read", {}, { loan_id: "50311", copy_id: "77214" })];
  const run = ["Retry it.", round("read", {}, { run: { id: 50311, steps: [{ id: 77214 }] } })];
  const staff = ["Meld haar ziek.", round("read", {}, { personeelsnummer: "50311", kostenplaats: "77214" })];
  const pupil = ["Mark her absent.", round("read", {}, { id: "50311", guardian: { id: "77214" } })];
  const said = "This is plot 50311, and permit 77214 may be closed.";
  testRows([
    [loan, { loan_id: "50311" }, "filled"],
    [loan, { loan_id: "77214" }, "other_kind"],
    [run, { step_id: 77214 }, "filled"],
    [run, { step_id: 50311 }, "other_kind"],
    [staff, { personeelsnummer: "50311" }, "filled"],
    [staff, { personeelsnummer: "77214" }, "other_kind"],
    [pupil, { pupil_id: "50311" }, "filled"],
    [pupil, { pupil_id: "77214" }, "other_kind"],
    ["Plot 5031177, permit 772140: approve it.", { permit_number: "5031177" }, "other_role"],
    [said, { permit_number: "77214" }, "filled"],
    [said, { permit_number: "50311" }, "other_role"],
  ]);
});

describe("a number gives way to one in the field's own unit", () => {
  const schemas = { length: { description: "In metres" }, heat: { description: "In degrees Celsius" } };
  testRows(
    [
      ["Order 4 coils, 120 metres in all.", { length: 120 }, "filled"],
      ["Order 4 coils, 120 metres in all.", { length: 4 }, "other_role"],
      ["Spin it at 900 g, which is 3000 rpm.", { speed: 3000 }, "filled"],
      ["Spin it at 900 g, which is 3000 rpm.", { speed: 900 }, "other_role"],
      ["It says 350 F, or 175 C here.", { heat: 350 }, "other_role"],
    ],
    { schemas: { ...schemas, speed: { description: "In rpm" } }, tool: "order" },
  );
});

describe("another amount in reply to a proposal takes its place", () => {
  const said = ["Send Ivo 340.", assistant("340 to Ivo, is that right?"), "Hang on, I misread his text. It's 304."];
  testRows(
    [
      [said, { payee: "Ivo", amount: 304 }, "filled filled"],
      [["Raise it to 750.", assistant("Set it to 750?"), "Hmm, I think 500 will do."], { limit: 750 }, "taken_back"],
      [
        ["Order AB-17.", assistant("AB-17 is in stock. Go ahead?"), "That is the rear one, I was after AB-71."],
        { part: "AB-17" },
        "taken_back",
      ],
      [said, { payee: "Ivo", amount: 340 }, "filled taken_back"],
    ],
    { tool: "pay" },
  );
});

describe("part of a text is in doubt in any field", () => {
  const answer = [assistant("What should it say?"), "Shake well before use and keep it cold"];
  const saved = round("read", {}, { preview: "The gate is shut on", body: "The gate is shut on Sundays." });
  testRows([
    [answer, { directions: "Shake well before use and keep it cold" }, "filled"],
    [answer, { directions: "Shake well before use" }, "part_of_whole"],
    [["Post it.", saved], { text: "The gate is shut on" }, "truncated"],
  ]);
});

describe("a code goes with the name in its own part", () => {
  const said = "Put Mrs Adler in C14; Mr Roe has D02.";
  testRows(
    [
      [said, { teacher: "Adler", room: "C14" }, "filled filled"],
      [said, { teacher: "Adler", room: "D02" }, "paired_otherwise paired_otherwise"],
    ],
    { tool: "assign_room" },
  );
});

test("the account that money is taken out of is not the one that it goes to", () => {
  const accounts = round("read", {}, [
    { id: "AC-11", name: "Holiday pot" },
    { id: "AC-22", name: "Main wages" },
  ]);
  const outcome = (id) =>
    outcomeOf(lookUp(["Top up the holiday pot out of the main wages.", accounts], { to_account: id })[0]);
  expect(["AC-11", "AC-22"].map(outcome)).toEqual(["filled", "other_record"]);
});
