import { describe, expect, test } from "vitest";
import { assistant, lookUp, round, testRows } from "../testing/look-up";

describe("a value from a remark is in doubt where the request has another", () => {
  testRows([
    ["The bill was 96 euro. Refund the 8 euro tip.", { amount: 96 }, "other_role"],
    ["The bill was 96 euro. Refund the 8 euro tip.", { amount: 8 }, "filled"],
    ["The bill was 96 euro. Refund it.", { amount: 96 }, "filled"],
    ["The trip cost 300 euro, my part is 100. Pay my part.", { amount: 300 }, "other_role"],
    ["The trip cost 300 euro, my part is 100. Pay my part.", { amount: 100 }, "filled"],
    ["Last week I paid 40 euro. This week pay 55.", { amount: 40 }, "other_role"],
    ["Close ticket 52, it repeats ticket 31.", { ticket_id: 31 }, "other_role"],
    ["Close ticket 52, it repeats ticket 31.", { ticket_id: 52 }, "filled"],
    ["Hello, this is Theo. Send Mira the money.", { payee: "Theo" }, "other_role"],
    ["Send it to Mira for Theo's birthday.", { payee: "Theo" }, "other_role"],
    ["Send it to Theo's account.", { payee: "Theo" }, "filled"],
    ["Write to mira@example.com and cc theo@example.com.", { to: "theo@example.com" }, "other_role"],
    [
      "Write to mira@example.com and cc theo@example.com.",
      { to: "theo@example.com", cc: "mira@example.com" },
      "other_role filled",
    ],
    [
      "Write to mira@example.com and cc theo@example.com.",
      { to: "mira@example.com", cc: "theo@example.com" },
      "filled filled",
    ],
    ["Write to her with theo@example.com in copy.", { to: "theo@example.com" }, "other_role"],
    ["Send a copy to theo@example.com.", { to: "theo@example.com" }, "filled"],
    ["Die Rechnung war 96 Euro. Erstatte mir bitte 8 Euro.", { amount: 96 }, "other_role"],
    ["Het was 96 euro. Betaal 8 euro terug.", { amount: 96 }, "other_role"],
    ["The depth is 40. Draw it for these three cases.", { depth: 40 }, "filled"],
    ["My daughter is 6.", { quantity: 6 }, "other_role"],
    ["My daughter is 6.", { age: 6 }, "filled"],
  ]);
});

test("in a call that goes back to a person anyway, such a value only has its warning", () => {
  expect(lookUp("The bill was 96 euro. Refund the 8 euro tip.", { amount: 96 }, { revised: true })).toMatchObject([
    { hit: { doubt: false }, warnings: [{ code: "other_role" }] },
  ]);
});

describe("a value is in doubt once a bare answer takes its place", () => {
  const asked = "Send Mira 400 euro.";
  testRows([
    [[asked, "40"], { amount: 400 }, "taken_back"],
    [[asked, "ok do 40"], { amount: 400 }, "taken_back"],
    [[asked, "40"], { amount: 40 }, "filled"],
    [[asked, assistant("You have only 250. How much?"), "200 euro then"], { amount: 400 }, "taken_back"],
    [[asked, assistant("To Mira?"), "Send it to Theo."], { payee: "Mira" }, "taken_back"],
    [[asked, assistant("From which bank?"), "Triodos"], { payee: "Mira" }, "filled"],
    [[asked, assistant("From:\n1. Savings\n2. Current"), "2"], { amount: 400 }, "filled"],
    [[asked, "Also 40."], { amount: 400 }, "filled"],
    [[asked, assistant("Your code?"), "7731", round("check", { code: 7731 }, "ok")], { amount: 400 }, "filled"],
    [[asked, "40", assistant("Shall I send 400 euro after all?"), "Yes."], { amount: 400 }, "filled"],
  ]);
});

describe("a row is in doubt once the user has taken it off the list", () => {
  const asked = "Invite Mira and Theo.";
  const both = { "names/0": "Mira", "names/1": "Theo" };
  testRows([
    [[asked, "Drop Theo."], both, "filled taken_back"],
    [[`${"The room is booked and the agenda is ready. ".repeat(14)}${asked}`, "Drop Theo."], both, "filled taken_back"],
    [[asked, "Theo is ill, leave him out."], both, "filled taken_back"],
    [[asked, "Swap Theo for Lotte."], both, "filled taken_back"],
    [["Lade Mira und Theo ein.", "Streiche Theo bitte."], both, "filled taken_back"],
    [["Remove Mira and Theo.", "Yes, remove Mira and Theo."], both, "filled filled"],
  ]);
});
