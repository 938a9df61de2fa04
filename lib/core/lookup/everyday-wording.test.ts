import { describe, expect, test } from "vitest";
import { DUTCH, lookUp, round, testRows } from "./testing/look-up";

describe("short days and times", () => {
  testRows([
    ["Come on Fri", { date: "2028-05-12" }, "filled"],
    ["Come on Sat at 10", { date: "2028-05-13" }, "filled"],
    ["Come Fri next week", { date: "2028-05-19" }, "filled"],
    ["Come Fri next week", { date: "2028-05-12" }, "unknown"],
    ["Open Mon-Fri", { date: "2028-05-12" }, "unknown"],
    ["We sat down", { date: "2028-05-13" }, "unknown"],
    ["Come at the end of next month", { date: "2028-06-30" }, "filled"],
    ["Come at 1730", { time: "17:30" }, "filled"],
    ["Meet at 1730 Elm Road", { time: "17:30" }, "unknown"],
    ["Sell at 1730", { price: 1730 }, "filled"],
    ["Supper for six at 7", { time: "19:00" }, "filled"],
    ["Supper for six at 7", { time: "07:00" }, "unknown"],
    ["Come at 3:30", { time: "03:30" }, "reads_two_ways"],
    ["Snooze this until Monday", { date: "2028-05-15" }, "filled"],
    ["Bel me over 20 minuten", { at: "2028-05-09T09:20:00Z" }, "filled", DUTCH],
    ["Plan het voor morgen om 14:00", { at: "2028-05-10T14:00:00+02:00" }, "filled", DUTCH],
    ["Lever het voor 14:00", { time: "14:00" }, "limit", DUTCH],
  ]);
});

describe("a number that belongs to another thing", () => {
  testRows([
    ["Get me an iPhone 15", { quantity: 15 }, "unknown"],
    ["Get me the Pixel 8", { quantity: 8 }, "unknown"],
    ["Get Anna 2 tickets", { quantity: 2 }, "filled"],
    ["Settle the 2 invoices", { amount: 2 }, "unknown"],
    ["Buy 100 shares", { amount: 100 }, "filled"],
    ["Send the 50 Thomas asked for", { amount: 50 }, "filled"],
    ["We are in room 12", { guests: 12 }, "unknown"],
    ["We are in room 12", { room: 12 }, "filled"],
  ]);
});

describe("ruled out or replaced", () => {
  testRows([
    ["Wipe the folder but keep a.txt", { path: "a.txt" }, "negated"],
    ["Wipe the folder but keep a.txt", { keep: "a.txt" }, "filled"],
    ["Leave a.txt alone", { path: "a.txt" }, "negated"],
    ["Ask the whole team, minus Bob", { to: "Bob" }, "negated"],
    ["I can't on Thursday", { date: "2028-05-11" }, "negated"],
    ["Donderdag lukt niet", { date: "2028-05-11" }, "negated"],
    ["Tea without milk for Eva", { name: "Eva" }, "filled"],
    ["The chair is too low, return it", { item: "chair" }, "filled"],
    [["Take Thursday", "How about Friday?"], { date: "2028-05-11" }, "taken_back"],
    [["Take 2pm", "5pm works better"], { time: "14:00" }, "taken_back"],
    [["Send €300", "€30"], { amount: 300 }, "taken_back"],
    [["Send €300", "Stop, don't send it"], { amount: 300 }, "taken_back"],
    [["Take Thursday", "Then 4 please"], { date: "2028-05-11", guests: 4 }, "filled filled"],
  ]);
});

test("an id is shown in the record that names the thing, not in a bare list", () => {
  const order = {
    lines: [{ id: "K-8841", name: "Kettle" }],
    parcels: [{ item_ids: ["K-8841"] }, { item_id: "K-8841" }],
  };
  const [found] = lookUp(["Return the kettle", round("get_order", {}, order)], { "item_ids/0": "K-8841" });
  expect(found?.hit?.location).toMatchObject({ pointer: "/lines/0/id" });
});
