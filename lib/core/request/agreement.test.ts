import { expect, test } from "vitest";
import { indexConversation } from "../lookup/index-conversation";
import { blocksOf, NOW } from "../testing/cases";
import { agreementIn } from "./agreement";
import { after, CANCEL, LOOKUP, PAY, turnsIn } from "./testing/calls";

function agrees(script: string) {
  const facts = { locale: null, timeZone: null, arrivals: [{ from: 0, at: NOW }] };
  return agreementIn(indexConversation(blocksOf(turnsIn(script)), facts)) !== null;
}
const ASKED = "Pay Mira. | >I will pay Mira 80 euro. Please confirm.";

test.each([
  "Yes",
  "Yes, I confirm. Thank you!",
  "Thanks for checking. Go ahead and pay the 80 euro.",
  "Yes! Please confirm once it is done. Can you also look up my balance?",
  "Sounds good. If you need anything else, let me know.",
  "Yes, go ahead.\nReason: no longer needed.\nInsurance: no",
  "Yes. If that card fails, use the other one.",
  "Ja, doe maar",
  "Oui, c'est bon.",
])("%j agrees", (reply) => expect(agrees(`${ASKED} | ${reply} | >Thank you, I will.`)).toBe(true));

test.each([
  "No",
  "Yes?",
  "Yes, but make it 60.",
  "Yes, if there is no fee.",
  "Yes. Wait, no.",
  "Yes. Actually, I changed my mind.",
  "Yes. If there is a fee, cancel it.",
  "Yes | Actually, don't.",
  "Is that the right account?",
  "Thanks",
  "That's not correct",
  "Yes | >Paid. Anything else? | Yes",
])("%j does not", (reply) => expect(agrees(`${ASKED} | ${reply}`)).toBe(false));

test("a yes needs a proposal", () => {
  expect(["Yes", "Hello | >Hello. | Yes", "Hello | >Do you have an account? | Yes"].filter(agrees)).toEqual([]);
});

test.each([
  ["Shall I cancel B-7741?", "cleared"],
  ["Shall I go ahead?", "cleared"],
  ["Shall I cancel B-1200?", "blocked"],
  ["Would you like our newsletter?", "blocked"],
])("under a rule that requires agreed, a yes to %j leaves the call %s", (question, verdict) => {
  const rules = [...LOOKUP, { id: "confirmed", require: "agreed" }];
  expect(after(`Cancel B-7741 and B-1200. | >${question} | Yes`, { ...CANCEL, rules }).verdict).toBe(verdict);
});

function isRepeat(since: string, first = "Pay Mira 80.", call = PAY) {
  const twin = { execution: "exe_1", standing: "ran", newFrom: 1 } as const;
  return "confirm:repeat" in after(`${first} | ${since}`, { ...call, twin }).open;
}

test.each([
  ">Paid. | Pay Mira 80.",
  ">Paid. | Now pay Mira 80 for April too.",
  ">Paid. | Send Mira another 80.",
  ">Paid. | Do it again.",
  ">Paid. | Once more, please",
  ">It failed. Shall I try again? | Yes",
  ">Paid. | Betaal het nog een keer.",
])("after %j the user has asked anew", (since) => expect(isRepeat(since)).toBe(false));

test.each([
  ">Paid. | Thanks again!",
  ">Paid. | Great, what are your opening hours?",
  ">Paid. | Did you pay Mira 80?",
  ">Paid. | Check again that Mira was paid.",
  ">Paid. | Send me the payment confirmation.",
  ">Paid. | Now pay Otto 80.",
  ">Paid. | Pay Otto again.",
  ">Paid. | Pay Mira 30.",
  ">Paid. | OK, go on.",
  ">I paid Mira 80. Is that all right? | Yes",
  ">Paid. Anything else? | Yes",
])("after %j the same call is a repeat", (since) => expect(isRepeat(since)).toBe(true));

test("a request for another order does not ask anew for this one", () => {
  expect(isRepeat(">Done. | Cancel B-1200 too.", "Cancel B-7741.", CANCEL)).toBe(true);
});
