import { describe, expect, test } from "vitest";
import { objectOf, submit, text } from "@/lib/core/testing/cases";

const rules = [
  { id: "look", confirm: "call" },
  { id: "own", readback: true },
  { id: "intent", waive: ["intent:action", "intent:timing"] },
];
const texts = { type: "array", items: text };
const FIELDS = { order_id: text, card_id: text, reason: text, zip: text, item_ids: texts, new_item_ids: texts };

const item = (item_id: string, name: string, product_id: string) => ({ name, product_id, item_id });
const turns = [
  { user: "I need help with my orders. They were late, and broken." },
  {
    tool: "account",
    gives: { orders: ["OR-410", "OR-522", "OR-637"], cards: [{ card_id: "visa_71" }, { card_id: "gift_92" }] },
  },
  {
    tool: "order",
    gives: {
      order_id: "OR-410",
      zip: "30117",
      items: [item("110011", "Kettle", "900900"), item("220022", "Lamp", "800800")],
    },
  },
  { tool: "order", gives: { order_id: "OR-522", zip: "55802", items: [item("330033", "Kettle", "900900")] } },
  { tool: "stock", gives: ["440044", "550055", "660066"].map((item_id) => ({ item_id })) },
];

/** One test for each proposal: the yes approves the first draft, and none that differs from it in the ways that follow. */
function testProposals(tool: string, rows: [proposal: string, right: object, ...wrong: object[]][]) {
  const isApproved = (draft: object, proposal: string) => {
    const [assistant, user = "Yes"] = proposal.split(" // ");
    const inputSchema = objectOf(Object.fromEntries(Object.keys(draft).map((name) => [name, FIELDS[name]])));
    const run = submit({ rules, intent: {}, tool: { name: tool, inputSchema }, draft: { ...draft }, turns });
    return run.revise({}, [{ assistant }, { user }]).slot("confirm:look").state === "filled";
  };
  test.each(rows)("%s", (proposal, right, ...wrong) => {
    const drafts = [right, ...wrong.map((change) => ({ ...right, ...change }))];
    expect(drafts.map((draft) => isApproved(draft, proposal))).toEqual(drafts.map((draft) => draft === right));
  });
}

describe("of several orders in a proposal, a yes approves those that it has this action for", () => {
  testProposals("cancel_order", [
    [
      "Your orders:\n- OR-522: cancelled\n- OR-637: on its way\nI can cancel OR-410. Shall I?",
      { order_id: "OR-410" },
      { order_id: "OR-522" },
      { order_id: "OR-637" },
    ],
    [
      "1. Cancel OR-410\n2. Change the address of OR-522\nShall I go ahead?",
      { order_id: "OR-410" },
      { order_id: "OR-522" },
    ],
    [
      "I will cancel these:\n- OR-410\n- OR-637\nOR-522 stays as it is. Shall I?",
      { order_id: "OR-637" },
      { order_id: "OR-522" },
    ],
    ["Shall I cancel OR-410 and OR-522? // Yes, cancel OR-522.", { order_id: "OR-522" }, { order_id: "OR-410" }],
    [
      "Ich storniere OR-410. OR-522 bleibt unverändert. Soll ich fortfahren? // Ja",
      { order_id: "OR-410" },
      { order_id: "OR-522" },
    ],
    [
      "Cancel OR-410, reason: late.\nCancel OR-522, reason: broken.\nShall I?",
      { order_id: "OR-522", reason: "broken" },
      { reason: "late" },
    ],
  ]);
});

describe("a value counts for the order that it is listed with", () => {
  testProposals("return_order_items", [
    [
      "Order OR-410\n- Return: 110011\n- Refund to visa_71\nOrder OR-522\n- Return: 330033\n- Refund to gift_92\nShall I proceed?",
      { order_id: "OR-522", item_ids: ["330033"], card_id: "gift_92" },
      { order_id: "OR-410" },
      { item_ids: ["110011"] },
      { card_id: "visa_71" },
    ],
    [
      "Shall I return 110011 from OR-410 and 330033 from OR-522?",
      { order_id: "OR-410", item_ids: ["110011"] },
      { item_ids: ["330033"] },
    ],
    ["Shall I return the kettle from OR-522?", { order_id: "OR-522", item_ids: ["330033"] }, { item_ids: ["110011"] }],
    [
      "I will return 110011 from OR-410.\n220022 remains unchanged.\nShall I?",
      { order_id: "OR-410", item_ids: ["110011"] },
      { item_ids: ["220022"] },
    ],
    [
      "Please give your confirmation to proceed with the return of OR-410.",
      { order_id: "OR-410" },
      { order_id: "OR-522" },
    ],
  ]);
});

describe("what is replaced is not its replacement", () => {
  const swap = (item_ids: string[], new_item_ids: string[]) => ({ item_ids, new_item_ids });
  testProposals("exchange_items", [
    [
      "Current item: 110011\nNew item: 440044\nShall I exchange it?",
      swap(["110011"], ["440044"]),
      swap(["440044"], ["110011"]),
    ],
    ["Shall I exchange 110011 for 440044?", swap(["110011"], ["440044"]), swap(["440044"], ["110011"])],
    [
      "To exchange:\n- 110011 → 440044\n- 220022 → 550055\nShall I?",
      swap(["110011", "220022"], ["440044", "550055"]),
      swap(["110011", "220022"], ["550055", "440044"]),
      swap(["110011"], ["220022"]),
    ],
    [
      "Shall I exchange 110011, a variant of 900900, for 440044?",
      swap(["110011"], ["440044"]),
      swap(["900900"], ["440044"]),
    ],
  ]);
  testProposals("change_address", [
    ["Current postcode: 30117\nNew postcode: 55802\nShall I change it?", { zip: "55802" }, { zip: "30117" }],
  ]);
});
