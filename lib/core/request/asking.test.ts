import { describe, expect, test } from "vitest";
import { after, BOOK, callOf, CANCEL, PAY, RENAME, SHELL, testAll } from "./testing/calls";

describe("an order, a wish or a polite question is a request", () => {
  testAll("runs", CANCEL, [
    "cancel B-7741",
    "Hi! Please cancel order B-7741, thanks.",
    "I'd like to cancel B-7741.",
    "I want B-7741 cancelled.",
    "Would you mind cancelling B-7741?",
    "I was wondering if you could cancel B-7741.",
    "B-7741 needs to be cancelled.",
    "Order B-7741 came too late, so scrap it.",
    "I no longer need B-7741. Can you get rid of it?",
    "Please process the cancellation of B-7741.",
    "Go ahead and cancel B-7741.",
    "Don't forget to cancel B-7741.",
    "Cancel B-7741, I don't want it any more.",
    "Cancel B-7741 and B-1200.",
    "Cancel B-7741 but don't cancel B-1200.",
    "Cancel B-7741. Don't touch anything else.",
    "Cancel B-1200. | Sorry, I meant B-7741.",
    "Cancel B-7741, I changed my mind.",
    "I want to cancel. | >What is the reason? | I changed my mind. | >Which order? | B-7741",
    "Any chance you could cancel B-7741?",
    "I'd really appreciate it if you cancelled B-7741.",
    "Cancel B-7741. Reason: no longer needed.",
    "B-7741 is late. | >Would you like to wait for it, or a cancellation? | The cancellation.",
    "Look up B-7741 and cancel it.",
    "I need to cancel something. | >Which order? | B-7741",
    "Cancel B-7741. | >Was it a gift? | No.",
    "Cancel B-7741. | >Do you want a voucher? | No thanks",
    "Kun je B-7741 annuleren?",
    "Ik wil B-7741 graag annuleren, ik heb hem niet meer nodig.",
    "Bitte storniere die Bestellung B-7741.",
    "Können Sie B-7741 bitte stornieren?",
    "Pouvez-vous annuler la commande B-7741, s'il vous plaît ?",
    "Quiero cancelar el pedido B-7741, por favor.",
  ]);
  testAll("runs", PAY, [
    "Pay Mira 80.",
    "Send 80 euro to Mira",
    "Could you wire Mira 80 when you get a chance?",
    "80 euro to Mira please",
    "I owe Mira for the tickets. Transfer 80 and let me know when it's done.",
    "Pay Mira 90. No, 80.",
    "I owe Mira 80, can you send that over?",
    "Would you be so kind as to pay Mira back 80?",
    "Mira is owed 80. | >Shall I pay her? | Is there a fee? | >No. | Then go ahead.",
    "Send Mira 90. | Sorry, make that 80.",
    "Pay Mira 80, and no tip.",
    "Zahle nicht 90 Euro an Mira, sondern 80.",
    "Pay Mira 90. | Wait, make that 80.",
    "Maak 80 euro over naar Mira.",
    "Überweise 80 Euro an Mira.",
    "Bitte ueberweise 80 Euro an Mira.",
    "Vire 80 euros à Mira.",
    "Envía 80 euros a Mira.",
  ]);
  testAll("runs", BOOK, [
    "I need a table tomorrow at 19:00.",
    "Grab a table tomorrow at 19:00.",
    "Table tomorrow 19:00",
    "What is free tomorrow? | >There is 18:00 and 19:00. | I'll take the one at 19:00.",
    "Can I get a table for tomorrow at 7pm?",
  ]);
  testAll("runs", RENAME, ["Rename the file. | >Shall I rename it to draft? | No, use notes instead."]);
  testAll("runs", SHELL, ["Make the tests pass.", "Show me which tests fail."]);
});

test.each(["Remind me to pay Mira 80.", "Draft a payment of 80 to Mira.", "Ask Mira for 80.", "Request 80 from Mira."])(
  "%j stops short of paying",
  (said) => expect(after(said, PAY).open).toMatchObject({ "intent:action": "unknown" }),
);

describe("a yes to a proposal is a request", () => {
  const proposed = (reply: string) =>
    `B-7741 is a problem. | >I can cancel B-7741 for you. Shall I go ahead? | ${reply}`;
  testAll(
    "runs",
    CANCEL,
    ["yes", "Yep, do it", "That works for me, thanks!", "👍", "Sure. When will I get my money?", "OK go ahead"].map(
      proposed,
    ),
  );
  testAll("no_request", CANCEL, [
    proposed("How much would that cost?"),
    proposed("Thanks"),
    "B-7741 is a problem. | >I could cancel it. First, do you have the receipt? | Yes",
    "B-7741 is a problem. | >Shall I check whether it can be cancelled? | Yes",
    "B-7741 and B-1200 are late. | >Shall I cancel B-1200? | Yes",
    "B-7741 is late. | >Shall I send you the tracking link? | Yes please",
  ]);
  testAll(
    "not_agreed",
    CANCEL,
    ["Oh, that is a lot.", "hmm", "Yes, but half of it"].map(
      (reply) => `Cancel B-7741. | >That costs 20 euro. Shall I cancel it? | ${reply}`,
    ),
  );
});

describe("a later remark that is not understood leaves the request open", () => {
  testAll("not_agreed", CANCEL, [
    "Cancel B-7741. | My sister can use it.",
    "Cancel B-7741. | wrong window",
    "Cancel B-7741. | Found it!",
    "Cancel B-7741. | >It ships today. | Oh OK, I will stay home then.",
  ]);
  testAll("runs", CANCEL, [
    "Cancel B-7741. | Thanks, no rush!",
    "Cancel B-7741. | When do I get my money?",
    "Cancel B-7741. | >Why? | It is too large.",
    "Cancel B-7741. | My sister can use it. | >Do you still want to cancel? | Yes",
  ]);
});

describe("the opposite action is no request", () => {
  const light = callOf("turn_off_light", { room: "hall" });
  testAll("runs", light, ["Turn off the hall light.", "Hall lights off", "Mach das Licht in der Hall aus"]);
  testAll("no_request", light, ["Turn on the hall light.", "Switch the hall light on.", "Is the hall light off?"]);
  testAll("no_request", callOf("unlock_door", { door: "back" }), ["Lock the back door."]);
  testAll("2031-05-06T10:20", light, ["Turn off the hall light in 20 minutes."]);
});

describe("other words are no request", () => {
  testAll("no_request", CANCEL, [
    "How do I cancel B-7741?",
    "Can I still cancel B-7741?",
    "Is it possible to cancel B-7741",
    "What happens if I cancel B-7741 and order again?",
    "I want to know if I can cancel B-7741.",
    "Can you tell me how to cancel B-7741?",
    "Please check the status of B-7741.",
    "I'd like some information about cancelling B-7741.",
    "I wanted to cancel B-7741, but it is fine now.",
    "Just curious: say I cancelled B-7741, would I pay a fee?",
    "Ich plane vielleicht, B-7741 zu stornieren.",
    "I need help with B-7741.",
    "I'm thinking about cancelling B-7741.",
    "I already cancelled B-7741.",
    "My wife said to cancel B-7741.",
    "Order B-7741 is late.",
    "Return B-7741.",
    "Change the address of B-7741.",
    "Cancel B-1200. Where is B-7741?",
    "Return B-7741 and cancel B-1200.",
    'The mail says "cancel B-7741". Is that spam?',
    "Wat kost het om B-7741 te annuleren?",
    "Ik wil weten of ik B-7741 kan annuleren.",
    "Was kostet es, B-7741 zu stornieren?",
    "Combien coûte l'annulation de la commande B-7741 ?",
    "¿Cuánto cuesta cancelar el pedido B-7741?",
  ]);
  testAll("no_request", PAY, [
    "Did I pay Mira 80?",
    "Mira wants 80.",
    "Send Mira a reminder.",
    ">Shall I pay Mira 80?",
  ]);
});

test("the slot holds the user's sentence, and where it is", () => {
  expect(after("Hello there. Please pay Mira 80! Thanks.", PAY).slot("intent:action")).toMatchObject({
    value: "Please pay Mira 80!",
    source: "instruction",
    location: { message: 0, start: 13, end: 32 },
  });
});

test("under the rule, a misquote counts as no quote", () => {
  const intent = { action: "Send the funds", timing: "now" };
  expect(after("Pay Mira 80.", { ...PAY, intent }).verdict).toBe("cleared");
  expect(after("What would it cost to pay Mira 80?", { ...PAY, intent }).verdict).toBe("pending");
  expect(after("Pay Mira 80 next week.", { ...PAY, intent }).open).toEqual({ "intent:timing": "unknown" });
  expect(after("Pay Mira 80.", { ...PAY, intent: { timing: "on Friday" } }).verdict).toBe("pending");
});

test("without the rule, code fills nothing", () => {
  expect(after("Pay Mira 80.", { ...PAY, rules: [] }).open).toEqual({
    "intent:action": "unknown",
    "intent:timing": "unknown",
  });
});

test.each([
  ["What would it cost to cancel B-7741 now?", "cancel"],
  ["Show me B-7741 now.", "Show"],
])("a quote makes no request of %j", (said, action) => {
  const run = after(said, { ...CANCEL, rules: [], intent: { action, timing: "now" } });
  expect(run.slot("intent:action")).toMatchObject({ state: "unknown", reasons: [{ code: "no_request" }] });
});

test("a sentence that a reviewer picks gives the timing too", () => {
  const run = after("Mira is still owed 80.", PAY);
  expect(run.answer("intent:action", "Mira is still owed 80.").verdict).toBe("cleared");
});

test("another agent's brief is no request and no source", () => {
  const run = after("Pay Mira 80.", { ...PAY, delegated: true, rules: [{ id: "request", intent: "lookup" }] });
  expect(Object.keys(run.open)).toEqual(["intent:action", "intent:timing", "/to", "/amount"]);
  expect(run.slot("/to").warnings).toMatchObject([{ code: "not_a_source", details: { place: "brief" } }]);
});

describe("a reply that labels its values is an answer", () => {
  const dissolve = callOf("dissolve", { solute: "salt", solvent: "water" });
  const asked = "Dissolve the salt in water. | >Could you tell me the solute? Could you tell me the solvent?";
  testAll("runs", dissolve, [`${asked} | solute: salt, solvent: water`, `${asked} | solute: salt\nsolvent: water`]);
  testAll("not_agreed", dissolve, [`${asked} | problem: the lab burned down`]);
});
