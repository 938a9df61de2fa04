import { testRows } from "../testing/look-up";

const schemas = { cabin: { enum: ["economy", "business"] } };

testRows(
  [
    ["Give it to either Tom or Eva", { to: "Tom" }, "undecided"],
    ["Give it to Tom or to Eva.", { to: "Eva" }, "undecided"],
    ["Geef het aan Tom of Eva", { to: "Tom" }, "undecided"],
    ["Use a@example.com or b@example.com", { to: "b@example.com" }, "undecided"],
    ["Economy or business, I don't mind", { cabin: "economy" }, "undecided"],
    [["Tom or Eva?", "Eva"], { to: "Eva" }, "filled"],
    ["Look for Tom or Eva", { "names/0": "Tom", "names/1": "Eva" }, "filled filled"],
    ["Give it to Tom or tell me why not", { to: "Tom" }, "filled"],
    ["Give it to Tom of Acme", { to: "Tom" }, "filled"],
    ["Send Tom about €40", { amount: 40 }, "undecided"],
    ["Maak ongeveer 40 euro over", { amount: 40 }, "undecided"],
    ["My budget is roughly €40", { max_price: 40 }, "filled"],
    ["Perhaps 3 tickets", { quantity: 3 }, "undecided"],
  ],
  { schemas },
);
