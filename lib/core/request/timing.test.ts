import { describe, expect, test } from "vitest";
import { holdingSlots } from "@/lib/contract/holding";
import type { Setup } from "../testing/cases";
import { after, BOOK, CANCEL, MESSAGE, outcomeOf, PAY, testAll } from "./testing/calls";

const arrivingAt = (at: string | null): Setup => ({ arrivals: [{ from: 0, at }] });

/** The model's quote is between brackets. Null if anything that the user said holds the call. */
function timingOf(marked: string, setup: Setup = {}) {
  const intent = { timing: /\[(.*)\]/.exec(marked)![1]! };
  const rules = [{ id: "rest", waive: ["/*", "intent:action"] }];
  const run = after(marked.replace(/[[\]]/g, ""), {
    ...PAY,
    ...arrivingAt("2028-05-09T09:00:00Z"),
    intent,
    rules,
    ...setup,
  });
  return holdingSlots(run.judgement).length > 0 ? null : run.slot("intent:timing").value;
}

test.each([
  "Pay it [right now].",
  "Pay it [immediately]",
  "[Pay the rent ASAP], please",
  "Pay it [today]",
  "Can you do it [now]?",
  "Pay it [now] if possible",
  "Don't wait, pay it [now]",
  "Pay it [now], not tomorrow",
  "[Pay it now, don't wait]",
  "Book it [now] for Friday at 3pm",
  "Book a table tomorrow at 7pm. Do it [now].",
  "Pay 80 euro [right now]. The next bill comes later.",
  "[Yes, proceed]",
  "[Yes]",
  "[Go ahead] and pay the bill of tomorrow's party",
  "[Yes, I confirm] the return of both items",
  "[OK]",
  "[Sounds good], thanks!",
  "[Send it now] | >Anything else? | No thanks",
  "Send it [now] | >Are you sure? | Don't forget the memo",
  "Send it [now] and tell me when it is done",
  "Pay Otto 15 [right now]. Then pay Mira 80.",
  "Pay it [now] | Sorry, make that 50 euro",
  "Betaal het [nu meteen]",
  "Betaal het [zo snel mogelijk]",
  "[Ja, doe maar]",
  "[Akkoord]",
])("%s means now", (marked) => expect(timingOf(marked)).toBe("now"));

test.each([
  ["Pay it [in 3 hours]", "2028-05-09T12:00"],
  ["Pay it [in half an hour]", "2028-05-09T09:30"],
  ["Pay it [in an hour] and 15 minutes", "2028-05-09T10:15"],
  ["Pay it [in two days]", "2028-05-11T09:00"],
  ["Pay it 20 minutes from [now]", "2028-05-09T09:20"],
  ["Pay it [tomorrow at 9am]", "2028-05-10T07:00"],
  ["Pay it [tomorrow at 9] pm", "2028-05-10T19:00"],
  ["Pay it [tomorrow] at 14:30", "2028-05-10T12:30"],
  ["Pay it [at 5pm]", "2028-05-09T15:00"],
  ["Pay it [at 10am]", "2028-05-10T08:00"],
  ["Pay it [on 1 December at noon UTC]", "2028-12-01T12:00"],
  ["[Yes, tomorrow at 10:00]", "2028-05-10T08:00"],
  ["Not now, pay it [tomorrow at 9am]", "2028-05-10T07:00"],
  ["Wait and pay it [in 3 hours]", "2028-05-09T12:00"],
  ["Betaal het [over een kwartier]", "2028-05-09T09:15"],
  ["Betaal het [over anderhalf uur]", "2028-05-09T10:30"],
  ["Betaal het [morgen om half tien]", "2028-05-10T07:30"],
  ["Betaal het [vanavond om 8 uur]", "2028-05-09T18:00"],
])("%s is at %s", (marked, instant) => expect(timingOf(marked)).toBe(`${instant}:00.000Z`));

test.each([
  "[Pay the rent]",
  "Pay it [soon]",
  "Pay it [tomorrow]",
  "Pay it [next week]",
  "Pay it [tomorrow at 4]",
  "Pay it [today at 8am]",
  "Pay it [by 5pm]",
  "Pay it before [5pm]",
  "Pay it [at 3pm] or 4pm",
  "Pay it [today] at 4",
  "Pay it later [today]",
  "Not [now]",
  "[Not now]",
  "Pay it, but not [right now]",
  "Don't pay it [now]",
  "Do not [proceed]",
  "Don't pay it [tomorrow at 9am]",
  "If the parcel has come, pay it [now]",
  "Pay it [immediately] after I have signed",
  "Pay it [right away] once it is delivered",
  "[Yes], but wait",
  "[Yes], but only next week",
  "[Yes], do it tomorrow",
  "Ask me before you [proceed]",
  "Can you [confirm] the price?",
  "From [now] on use my card",
  "Leave it for [now]",
  "I am [now] in Spain",
  "Is that [correct]?",
  "Pay it [now] | Wait!",
  "Pay it [now] | Actually, tomorrow at 9am",
  "Pay it [in 3 hours] | Sorry, in 5 hours",
  "Betaal het [nu] nog niet",
  "Betaal het niet [meteen]",
  "Betaal het [direct] zodra het binnen is",
  "Use [direct] debit",
  "Should I send it [now]?",
  "Send it [now], assuming it is signed",
  "Send it [now]. But first ask Bob.",
  "Pay it tomorrow at 9am, I'm busy [now]",
  "Pay it tomorrow at 9am. I have to leave [now].",
  "Pay it tomorrow at 9am | >Shall I pay it? | [Yes]",
])("%s is no timing", (marked) => expect(timingOf(marked)).toBeNull());

test("a delay needs a clock, and now does not", () => {
  expect([timingOf("[in 3 hours]", arrivingAt(null)), timingOf("[now]", arrivingAt(null))]).toEqual([null, "now"]);
});

test("days are counted on the wall clock across a change to winter time", () => {
  expect(timingOf("[in 2 days]", arrivingAt("2028-10-28T08:00:00Z"))).toBe("2028-10-30T09:00:00.000Z");
});

test("only the user's words count, read by the clock of their own arrival", () => {
  const arrivals = [
    { from: 0, at: "2028-05-09T09:00:00Z" },
    { from: 1, at: "2028-05-09T15:00:00Z" },
  ];
  const slotFor = (timing: string) =>
    after("Pay it | >Right now? | In an hour", { ...PAY, arrivals, intent: { timing } }).slot("intent:timing");
  expect(slotFor("right now").state).toBe("unknown");
  expect(slotFor("in an hour.")).toMatchObject({
    value: "2028-05-09T16:00:00.000Z",
    source: "user_answer",
    location: { message: 2, block: 0, quote: "In an hour", start: 0, end: 10 },
  });
});

describe("where code looks the timing up", () => {
  testAll("2031-05-07T07:00", PAY, [
    "Pay Mira 80 tomorrow at 9am.",
    "Tomorrow at 9am, pay Mira 80.",
    "Pay Mira 80. Do it tomorrow at 9am.",
    "Set up a payment of 80 to Mira for tomorrow at 9am.",
    "Pay Mira 80 today. | Actually, make it tomorrow at 9am.",
    "Pay Mira 80 tomorrow at 9am. | >Shall I pay Mira 80? | Yes",
    "Pay Mira 80. | >When should I pay? | Tomorrow at 9am",
    "Mira is owed 80. | >Shall I pay her tomorrow at 9am? | Yes",
    "Pay invoice 44 tomorrow at 9am. | >To whom? | Pay Mira 80.",
    "Betaal Mira 80 morgen om 9:00.",
  ]);
  testAll("timing_unclear", PAY, [
    "Pay Mira 80 tomorrow.",
    "Pay Mira 80 on Friday.",
    "Pay Mira 80 later today.",
    "Pay Mira 80 at the end of the month.",
    "Pay Mira 80 every month.",
    "Pay Mira 80 closer to the wedding.",
    "Give it a few days and then pay Mira 80.",
    "Pay Mira 80, but not before Monday.",
    "Pay Mira 80 in a few days.",
    "Pay Mira 80. | Next week is better.",
    "Betaal Mira volgende week 80 euro.",
    "Überweise Mira nächste Woche 80 Euro.",
  ]);
  testAll("runs", PAY, [
    "Pay Mira 80 today.",
    "Pay Mira 80 by Friday.",
    "Pay Mira 80. I am away next week.",
    "Pay Otto 300 tomorrow at 9am. | >Planned. | Pay Mira 80.",
    "Pay Mira 80 tomorrow at 9am. | Actually, do it now.",
  ]);
  testAll("runs", BOOK, ["Book a table tomorrow at 19:00.", "Book a table tomorrow at 18:00. | Make it 19:00."]);
  testAll("runs", CANCEL, ["Cancel B-7741, which I ordered on Monday.", "Cancel my booking for Friday, B-7741."]);

  test("a time in a message that is passed on is not the timing", () => {
    expect(outcomeOf("Tell Mira that I come tomorrow.", MESSAGE("I am coming tomorrow"))).toBe("runs");
  });

  test("a note that repeats the time does not make a payment run now", () => {
    const draft = { to: "Mira", amount: 80, note: "80 tomorrow at 9am" };
    expect(outcomeOf("Pay Mira 80 tomorrow at 9am.", { ...PAY, draft })).toBe("2031-05-07T07:00");
  });

  test.each(["today at 8am", "on 3 May 2030"])("a time in the past, such as %s, gets a warning", (when) => {
    const slot = after(`Pay Mira 80 ${when}.`, PAY).slot("intent:timing");
    expect(slot).toMatchObject({ state: "unknown", warnings: [{ code: "in_the_past" }] });
  });
});
