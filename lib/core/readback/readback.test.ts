import { describe, expect, test } from "vitest";
import { feedbackFor } from "../feedback";
import { LANGUAGES } from "../languages/languages";
import { summarise, summaryText } from "../summary/write-summary";
import { number, objectOf, submit, text, type Run, type Setup } from "../testing/cases";

const rules = [
  { id: "look", confirm: "call" },
  { id: "own", readback: true },
  { id: "intent", waive: ["intent:action", "intent:timing"] },
];
const toolOf = (name: string, fields) => ({ name, inputSchema: objectOf(fields) });
const held = (setup: Setup) => submit({ rules, intent: {}, ...setup });
const replying = (run: Run, assistant: string, user: string) => run.revise({}, [{ assistant }, { user }]);
const isApproved = (run: Run) => run.slot("confirm:look").state === "filled";

const payment = (draft: object = { payee: "Mira", amount: 250 }) =>
  held({
    tool: toolOf("send_payment", { payee: text, amount: number }),
    draft: { ...draft },
    turns: [{ user: "Pay Mira 250 euro." }, { tool: "balance", gives: { amount: 900, payee: "Theo" } }],
  });
const PROPOSAL = "I will send **€250.00** to Mira. Your balance is €900. Shall I?";

describe("a yes to the agent's own words", () => {
  test.each([
    "Yes",
    "OK, thanks",
    "That's correct.",
    "Yes, I confirm the payment of 250 euro to Mira. Thank you so much!",
    "Go ahead, she has waited long enough.",
    "Ja, doe maar",
  ])("%s approves", (reply) => {
    expect(replying(payment(), PROPOSAL, reply).slot("confirm:look").approval?.readback).toMatchObject({
      quote: reply,
    });
  });

  test.each([
    "No",
    "Thanks",
    "Is that correct?",
    "Yes, but tomorrow",
    "Yes, if there is no fee.",
    "Yes, and make it 300.",
    "Yes, send three hundred.",
    "Yes, send the 900.",
    "Yes, to Theo.",
    "Yes, on Friday.",
    "Ja, maar wacht even",
  ])("%s does not", (reply) => {
    expect(isApproved(replying(payment(), PROPOSAL, reply))).toBe(false);
  });

  test.each([
    "I won't send €250 to Mira. Agreed?",
    "I will send Mira €900 and Theo €250. Shall I?",
    "Mira gets €250 or €300. Shall I go ahead?",
    "I will change Mira's payment from €250 to €300. Shall I?",
  ])("%s does not name the call", (proposal) => {
    expect(isApproved(replying(payment(), proposal, "Yes"))).toBe(false);
  });

  test.each([
    "Shall I check whether Mira has had her €250?",
    "Shall I cancel the €250 to Mira?",
    "That would be €250 to Mira. Would you like our newsletter?",
  ])("%s proposes something else", (proposal) => {
    expect(replying(payment(), proposal, "Yes").slot("confirm:look")).toMatchObject({
      state: "unconfirmed",
      warnings: [{ code: "other_action" }],
    });
  });

  test("it must answer one message that names every value, and be the user's last word", () => {
    expect(isApproved(replying(replying(payment(), "€250?", "Yes"), "To Mira?", "Yes"))).toBe(false);
    expect(isApproved(replying(payment(), PROPOSAL, "Yes").revise({}, [{ user: "Wait" }]))).toBe(false);
    expect(isApproved(replying(payment(), PROPOSAL, "Yes").revise({}, [{ assistant: "Sending it." }]))).toBe(true);
  });

  test("one that fails says what was missing, to the model too", () => {
    const run = replying(payment(), "Shall I pay Mira?", "Yes");
    expect(run.slot("confirm:look").warnings).toMatchObject([
      { code: "not_read_back", details: { missing: "/amount" } },
    ]);
    expect(feedbackFor(run.step, { status: "pending" })).toMatch(/does not name \/amount[^]*The user may approve/);
  });

  test("it fills no unknown", () => {
    const run = replying(payment({ payee: "Mira", amount: 77 }), "Shall I send €77 to Mira?", "Yes");
    expect(run.open).toEqual({ "/amount": "unknown", "confirm:look": "unconfirmed" });
  });
});

describe("an id", () => {
  const lamps = [
    { item_id: "4410923", name: "Desk lamp", colour: "purple" },
    { item_id: "7730158", name: "Desk lamp", colour: "blue" },
  ];
  const turns = [
    { user: "Order a lamp." },
    { tool: "find", gives: lamps },
    { tool: "find", gives: { item_id: "9051177", name: "Kettle", colour: "purple" } },
  ];
  const ordering = (item_id: string) =>
    held({ tool: toolOf("order_item", { item_id: text }), draft: { item_id }, turns });
  const approved = (proposal: string, reply = "Yes") =>
    ["4410923", "7730158", "9051177"].filter((id) => isApproved(replying(ordering(id), proposal, reply)));

  test("is named by what singles its record out, among all of its kind", () => {
    expect(approved("Shall I order the purple desk lamp?")).toEqual(["4410923"]);
    expect(approved("Shall I order the desk lamp?")).toEqual([]);
    expect(approved("Shall I order the purple one?")).toEqual([]);
  });

  test("is not proposed by being listed", () => {
    expect(approved("There are two:\n- 4410923, purple\n- 7730158, blue\nShall I order 7730158?")).toEqual(["7730158"]);
    expect(approved("I will change the order: 4410923 → 7730158. Shall I?")).toEqual(["7730158"]);
  });

  test("is not approved by a yes to another record", () => {
    expect(approved("Shall I order 4410923?", "Yes, the blue one.")).not.toContain("4410923");
  });
});

describe("a yes to the summary", () => {
  const YES = {
    en: "Yes, please.",
    nl: "Ja, dat klopt.",
    de: "Ja, das stimmt.",
    fr: "Oui, c'est exact.",
    es: "Sí, es correcto.",
  };

  test.each(LANGUAGES)("approves in $code, with no word of the agent's own", (language) => {
    const run = payment();
    expect(replying(run, summaryText(summarise(run.step, language)), YES[language.code]).verdict).toBe("cleared");
  });

  test("approves what no other words name, also with emphasis added", () => {
    const tool = toolOf("set_alerts", { enabled: { type: "boolean" } });
    const run = held({ tool, draft: { enabled: true }, state: { enabled: true }, turns: [{ user: "Set my alerts." }] });
    const summary = summaryText(summarise(run.step)).replace("- Enabled:", "* **Enabled:**");
    expect(replying(run, `Sure!\n${summary}\nShall I?`, "Yes").verdict).toBe("cleared");
  });

  test("does not approve once the agent has gone on to another question", () => {
    const run = payment();
    const asking = (assistant: string) =>
      run.revise({}, [{ assistant: summaryText(summarise(run.step)) }, { assistant }, { user: "Yes" }]);
    expect(isApproved(asking("Shall I go ahead?"))).toBe(true);
    expect(isApproved(asking("First, would you like our newsletter?"))).toBe(false);
  });

  test("does not approve the call once it has lost a value", () => {
    const summary = summaryText(summarise(payment().step));
    const run = replying(payment({ payee: "Mira" }), `${summary} Shall I?`, "Yes");
    expect(run.slot("confirm:look").warnings).toMatchObject([{ code: "other_summary" }]);
  });
});
