import { expect, test } from "vitest";
import { readTiming } from "./read-timing";
import { assistant, indexOf, NO_CLOCK, type Options } from "./testing/look-up";

/** The quote stands between brackets, and a bar starts the user's next message. */
function timingOf(marked: string, options?: Options) {
  const quote = /\[(.*)\]/.exec(marked)![1]!;
  return readTiming(indexOf(marked.replace(/[[\]]/g, "").split(" | "), options), quote)?.value ?? null;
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
  "[Go ahead] and book the room for tomorrow",
  "[Yes, I confirm] the return of both items",
  "[OK]",
  "[Sounds good], thanks!",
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
])("%s is no timing", (marked) => expect(timingOf(marked)).toBeNull());

test("a delay needs a clock, and now does not", () => {
  expect([timingOf("[in 3 hours]", NO_CLOCK), timingOf("[now]", NO_CLOCK)]).toEqual([null, "now"]);
});

test("days are counted on the wall clock across a change to winter time", () => {
  expect(timingOf("[in 2 days]", { now: "2028-10-28T08:00:00Z" })).toBe("2028-10-30T09:00:00.000Z");
});

test("only the user's words count, read by the clock of their own arrival", () => {
  const arrivals = [
    { from: 0, at: "2028-05-09T09:00:00Z" },
    { from: 1, at: "2028-05-09T15:00:00Z" },
  ];
  const index = indexOf(["Pay it", assistant("Right now?"), "In an hour"], { arrivals });
  expect(readTiming(index, "right now")).toBeNull();
  expect(readTiming(index, "in an hour.")).toEqual({
    value: "2028-05-09T16:00:00.000Z",
    source: "user_answer",
    location: { message: 2, block: 0, quote: "In an hour", start: 0, end: 10 },
  });
});
