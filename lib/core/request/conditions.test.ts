import { expect, test } from "vitest";
import { after, MESSAGE, PAY, testAll, WAIVED } from "./testing/calls";

const conditionsOf = (script: string, setup = PAY) =>
  after(script, setup).judgement.slots.flatMap(({ kind, text }) => (kind === "condition" ? text : []));

test.each([
  ["If the roof is done, pay Mira 80.", "If the roof is done"],
  ["If the roof is done pay her 80.", "If the roof is done"],
  ["Pay Mira 80 should the roof be done.", "should the roof be done."],
  ["Pay Mira 80 after the inspection passes.", "after the inspection passes."],
  ["Pay Mira 80 the day it arrives.", "the day it arrives."],
  ["Is the roof done? Then pay Mira 80.", "Is the roof done?"],
  ["Should it not rain, pay Mira 80.", "Should it not rain"],
  ["Pay Mira 80. What is the fee? If there is one, don't.", "If there is one"],
  ["I want to pay Mira 80. Do it only if the roof is done.", "only if the roof is done."],
  ["Pay Mira 80, provided my rent is in.", "provided my rent is in."],
  ["Pay Mira 80 unless she has been paid.", "unless she has been paid."],
  ["Pay Mira 80 once the parcel is here.", "once the parcel is here."],
  ["Pay Mira 80 when the parcel arrives.", "when the parcel arrives."],
  ["Pay Mira 80 after Otto signs.", "after Otto signs."],
  ["Pay Mira 80, provided that there is no fee.", "provided that there is no fee."],
  ["Pay Mira 80. | But only if there is enough money.", "only if there is enough money."],
  ["Pay Mira 80. If there is a fee, don't.", "If there is a fee"],
  ["Has she sent the bill? If so, pay Mira 80.", "Has she sent the bill? If so"],
  ["Check my balance, and if it is over 500, pay Mira 80.", "if it is over 500"],
  ["Wait for my call, then pay Mira 80.", "Wait for my call"],
  ["Pay Mira 80. | >Shall I pay it? | Yes, as long as it is free.", "as long as it is free."],
  ["Pay Mira 80 if the roof is done. | >Do you have her account? | Yes", "if the roof is done."],
  ["Betaal Mira 80 zodra het dak af is.", "zodra het dak af is."],
  ["Wenn das Dach fertig ist, überweise 80 an Mira.", "Wenn das Dach fertig ist"],
  ["Paie 80 euros à Mira si le toit est fini.", "si le toit est fini."],
  ["Paga 80 euros a Mira cuando llegue el paquete.", "cuando llegue el paquete."],
])("%j has the condition %j", (script, text) => expect(conditionsOf(script)).toEqual([text]));

testAll("runs", PAY, [
  "Pay Mira 80 if possible.",
  "If you can, pay Mira 80.",
  "Pay Mira 80 at once, if you don't mind.",
  "I'd appreciate it if you could pay Mira 80.",
  "Pay Mira 80 and tell me if it worked.",
  "Pay Mira 80. If you need anything else, let me know.",
  "Pay Mira 80 and send me a receipt once it is done.",
  "Pay Mira 80. If the roof is done, pay Otto 300.",
  "Pay Mira 80 if the roof is done. | >Is it done? | It is. Go ahead.",
  "Pay Mira 80 if the roof is done. | >It is done. Shall I pay? | Yes.",
  "Pay Mira 80. What are your hours? If you open early, I would prefer that.",
  "Betaal Mira 80 als het kan.",
  "Paie 80 euros à Mira, s'il te plaît.",
]);

test("a condition in a text that is passed on is not the user's", () => {
  expect(conditionsOf("Send Mira: if it rains, we stay in", MESSAGE("if it rains, we stay in"))).toEqual([]);
});

test("one answer settles a condition, whether the model quoted it or code found it", () => {
  const script = "If the roof is done, pay Mira 80 now.";
  for (const conditions of [[], ["the roof is done"]]) {
    const run = after(script, { ...PAY, rules: [], intent: { action: "pay", timing: "now", conditions } });
    expect(run.open).toEqual({ "condition:intent-1": "unknown" });
    expect([true, false].map((answer) => run.answer("condition:intent-1", answer).verdict)).toEqual([
      "cleared",
      "blocked",
    ]);
  }
});

test("with the action waived code asks about no condition, and a quoted now does not outweigh one", () => {
  const script = "If the roof is done, pay Mira 80 now.";
  expect(after(script, { ...PAY, rules: WAIVED }).verdict).toBe("cleared");
  const rules = [{ id: "chat", waive: "intent:action" }];
  expect(after(script, { ...PAY, rules, intent: { timing: "now" } }).open).toEqual({ "intent:timing": "unknown" });
});
