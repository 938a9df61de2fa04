import { describe } from "vitest";
import { round, testPairs } from "../testing/look-up";

const padding = Object.fromEntries(Array.from({ length: 45 }, (_, at) => [`setting_${at}`, true]));
const emptyLists = Object.fromEntries(Array.from({ length: 250 }, (_, at) => [`list_${at}`, []]));

describe.each([padding, emptyLists])("a record that is picked by a value beyond those that are weighed", (filler) => {
  const lamps = [
    { id: "L-101", ...filler, finish: "walnut" },
    { id: "L-202", ...filler, finish: "chrome" },
  ];
  const found = round("search_lamps", {}, lamps);
  testPairs("unread", [
    ["order_lamp", [found, "Order the walnut one."], { lamp_id: "L-101" }, { lamp_id: "L-202" }],
    ["order_lamp", [found, "Order any of them."], { lamp_id: "L-202" }, null],
  ]);
});
