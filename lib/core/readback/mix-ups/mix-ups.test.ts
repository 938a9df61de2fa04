import { describe, expect, test } from "vitest";
import { objectOf, submit, text } from "@/lib/core/testing/cases";

const rules = [
  { id: "look", confirm: "call" },
  { id: "own", readback: true },
  { id: "intent", waive: ["intent:action", "intent:timing"] },
];

function schemaOf(value: unknown): ReturnType<typeof objectOf> {
  if (Array.isArray(value)) return { type: "array", items: schemaOf(value[0]) };
  if (typeof value !== "object" || value === null) return text;
  return objectOf(Object.fromEntries(Object.entries(value).map(([name, part]) => [name, schemaOf(part)])));
}

const item = (item_id: string, name: string, product_id: string) => ({ name, product_id, item_id });
const turns = [
  { user: "I need help with my orders. They were late, and broken. My cases are ZX-900 and ZX-901." },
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
  { tool: "files", gives: ["docs/draft.txt", "docs/final.txt", "docs/notes.txt"].map((path) => ({ path })) },
  { tool: "staff", gives: ["ann@corp.example", "bob@corp.example"].map((email) => ({ email })) },
  { tool: "free_days", gives: ["2027-03-08", "2027-03-09"].map((date) => ({ date })) },
];

function isApproved(tool: string, draft: object, proposal: string) {
  const [assistant, user = "Yes"] = proposal.split(" // ");
  const run = submit({
    rules,
    intent: {},
    tool: { name: tool, inputSchema: schemaOf(draft) },
    draft: { ...draft },
    turns,
  });
  return run.revise({}, [{ assistant }, { user }]).slot("confirm:look").state === "filled";
}

/** One test for each proposal: the yes approves the first draft, and none that differs from it in the ways that follow. */
function testProposals(tool: string, rows: [proposal: string, right: object, ...wrong: object[]][]) {
  test.each(rows)("%s", (proposal, right, ...wrong) => {
    const drafts = [right, ...wrong.map((change) => ({ ...right, ...change }))];
    expect(drafts.map((draft) => isApproved(tool, draft, proposal))).toEqual(drafts.map((draft) => draft === right));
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

describe("one sentence may have an action for each id", () => {
  testProposals(
    "cancel_order",
    [
      "I will cancel OR-410 now and leave OR-522 for next month. Shall I?",
      "Shall I cancel OR-410 and escalate OR-522?",
      "Shall I keep OR-522 and cancel OR-410?",
      "Shall I cancel OR-410 as a duplicate of OR-522?",
      "Shall I cancel OR-410, because OR-522 has the same kettle?",
      "I will cancel OR-410, and OR-522 remains open. Shall I?",
      "I will cancel these:\n- OR-410\n- but keep OR-522\nShall I?",
      "I cancelled OR-522 this morning. Shall I also cancel OR-410?",
      "Ik heb OR-522 al geannuleerd. Zal ik OR-410 annuleren? // Ja",
      "Ik annuleer OR-410 en OR-522 blijft staan. Is dat goed? // Ja",
      "Soll ich OR-410 stornieren und OR-522 verschieben? // Ja",
      "Je vais annuler OR-410 et prolonger OR-522. Confirmez-vous ? // Oui",
      "Voy a cancelar OR-410 y a escalar OR-522. ¿Quiere que continúe? // Sí",
    ].map((proposal) => [proposal, { order_id: "OR-410" }, { order_id: "OR-522" }]),
  );

  test.each([
    "Shall I cancel OR-410 (kettle, lamp), OR-522 and OR-637?",
    "Shall I cancel order OR-410 and also your second order OR-522?",
    "Shall I cancel item 110011 from OR-410 and item 330033 from OR-522?",
    "Zal ik OR-522 en OR-410 annuleren? // Ja",
  ])("or one for all: %s", (proposal) => {
    const approved = ["OR-410", "OR-522"].filter((order_id) => isApproved("cancel_order", { order_id }, proposal));
    expect(approved).toEqual(["OR-410", "OR-522"]);
  });
});

describe("each item of a list must be proposed", () => {
  const orders = (...numbers: number[]) => ({ order_ids: numbers.map((number) => `OR-${number}`) });
  testProposals("cancel_orders", [
    [
      "To cancel:\n- OR-410\n- OR-522\nTo change:\n- OR-637\nShall I proceed?",
      orders(410, 522),
      orders(410, 637),
      orders(410, 522, 637),
    ],
    ["Shall I cancel OR-410, OR-522 and OR-637?", orders(410, 522, 637)],
  ]);
  testProposals("return_order_items", [
    [
      "I will return 110011 from OR-410.\n220022 stays as it is.\nShall I?",
      { order_id: "OR-410", item_ids: ["110011"] },
      { item_ids: ["110011", "220022"] },
    ],
  ]);
});

describe("values that no record lists are told apart by their form", () => {
  testProposals("close_case", [
    ["I will close ZX-900. ZX-901 stays as it is. Shall I?", { case_id: "ZX-900" }, { case_id: "ZX-901" }],
  ]);
  testProposals("delete_file", [
    [
      "Ich lösche docs/draft.txt und behalte docs/final.txt. Soll ich fortfahren? // Ja",
      { path: "docs/draft.txt" },
      { path: "docs/final.txt" },
    ],
  ]);
  testProposals("share_file", [
    [
      "Shall I share docs/draft.txt with ann@corp.example and docs/final.txt with bob@corp.example?",
      { path: "docs/final.txt", email: "bob@corp.example" },
      { email: "ann@corp.example" },
    ],
  ]);
  testProposals("move_order", [
    [
      "I will move OR-410 to 2027-03-08 and OR-522 to 2027-03-09. Shall I proceed?",
      { order_id: "OR-410", date: "2027-03-08" },
      { date: "2027-03-09" },
    ],
  ]);
});

describe("length hides nothing", () => {
  const approves = (proposal: string) => isApproved("cancel_order", { order_id: "OR-410" }, proposal);

  test("a heading counts however far up it is", () => {
    const list = `${"- a note\n".repeat(60)}- OR-410\n`;
    expect(approves(`OR-522 is on its way.\nI will cancel:\n${list}Shall I?`)).toBe(true);
    expect(approves(`I will cancel OR-522.\nI will change:\n${list}Shall I?`)).toBe(false);
  });

  test("a value that is named too often to weigh each time is not read back", () => {
    const proposal = (times: number) => `${"I will cancel OR-410.\n".repeat(times)}Shall I?`;
    expect([5, 70].map(proposal).map(approves)).toEqual([true, false]);
  });

  test("a proposal of many pages approves nothing", () => {
    const proposal = (lines: number) => `${"These are our terms.\n".repeat(lines)}Shall I cancel OR-410?`;
    expect([100, 1000].map(proposal).map(approves)).toEqual([true, false]);
  });
});

describe("a yes approves the rows of a list as the proposal pairs their values", () => {
  const [first, second] = ["2027-03-08", "2027-03-09"];
  const sending = (...dates: string[]) => ({
    parcels: dates.map((date, at) => ({ order_id: ["OR-410", "OR-522"][at], date })),
  });
  testProposals(
    "send_parcels",
    [
      `I will send:\n- OR-410 on ${first}\n- OR-522 on ${second}\nShall I?`,
      `I will send:\n- ${first}: OR-410\n- ${second}: OR-522\nShall I?`,
      `I will send OR-410 on ${first} and OR-522 on ${second}. Shall I?`,
      `On ${first} I will send OR-410, and on ${second} OR-522. Shall I?`,
      `I will send OR-410 (${first}), OR-522 (${second}). OR-410 is heavy. Shall I?`,
      `I will send these.\n\nOR-522\nDay: ${second}\n\nOR-410\nDay: ${first}\n\nShall I?`,
    ].map((proposal) => [proposal, sending(first, second), sending(second, first)]),
  );
  testProposals("send_parcels", [[`I will send OR-410 and OR-522, both on ${first}. Shall I?`, sending(first, first)]]);
});
