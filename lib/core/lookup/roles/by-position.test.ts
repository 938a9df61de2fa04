import { describe, expect, test } from "vitest";
import { assistant, lookUp, outcomeOf, testPairs, type Pair, type Turn } from "../testing/look-up";

const [FIRST, SECOND] = [{ order_id: "A-1041" }, { order_id: "A-2250" }];
const after = (request: string, reply: string, prompt = "Sure."): Turn[] => [request, assistant(prompt), reply];
const cancel = (reply: string, prompt?: string) => after("Cancel orders A-1041 and A-2250.", reply, prompt);
const sparesFirst = (said: Turn[]): Pair => ["cancel_order", said, SECOND, FIRST];
const sparesSecond = (said: Turn[]): Pair => ["cancel_order", said, FIRST, SECOND];

describe("an item of the user's list is taken back by its place", () => {
  testPairs("taken_back", [
    sparesFirst(cancel("Hold off on the first one.")),
    sparesFirst(cancel("Hold off on the first one. The first one is a gift.")),
    sparesFirst(cancel("The first one can wait.")),
    sparesFirst(cancel("The first one just arrived. Cancel the other.")),
    sparesFirst(after("Cancel these:\n1. A-1041\n2. A-2250", "Not the first one.")),
    sparesFirst(after("Annuleer A-1041 en A-2250.", "Wacht nog even met de eerste.", "Momentje.")),
    sparesSecond(cancel("Actually keep the second one.")),
    sparesSecond(cancel("Leave the latter for now.")),
    sparesSecond(cancel("The second order is on its way, don't cancel that one.")),
    sparesSecond(cancel("Not the first one.", "Cancel these?\n1. A-2250\n2. A-1041")),
    sparesSecond(after("Cancel A-1041, A-2250 and A-3377.", "Keep the middle one.")),
    sparesSecond(after("Storniere A-1041 und A-2250.", "Die zweite doch nicht.", "Einen Moment.")),
    sparesSecond(after("Annule A-1041 et A-2250.", "Pas la deuxième.", "D'accord.")),
    sparesSecond(after("Cancela A-1041 y A-2250.", "La segunda no.", "Vale.")),
    ["ship_order", after("Ship A-1041, A-2250 and A-3377.", "Skip the first and the second."), null, SECOND],
    ["pay_order", after("Pay A-1041 and A-2250.", "Postpone the first one."), SECOND, FIRST],
    [
      "send_payment",
      after("Send Ann 50 and Bob 70.", "Forget the first one."),
      { to: "Bob", amount: 70 },
      { to: "Ann", amount: 50 },
    ],
  ]);
});

describe("to pick an item by its place leaves the others out", () => {
  testPairs("other_role", [
    sparesFirst(cancel("Only the second one, please.")),
    sparesFirst(cancel("The second one only.")),
    sparesFirst(cancel("no sorry only the 2nd")),
    sparesSecond(cancel("Do the first one now, leave the other.")),
    ["cancel_order", "I have orders A-1041 and A-2250. Cancel the one after the first.", null, FIRST],
    sparesSecond(after("Storniere A-1041 und A-2250.", "Nur die erste Bestellung bitte.", "Gern.")),
    sparesSecond(after("Annule A-1041 et A-2250.", "Seulement la première.", "Un instant.")),
    ["cancel_order", after("Cancel A-1041, A-2250 and A-3377.", "Only the first two."), SECOND, { order_id: "A-3377" }],
    [
      "delete_file",
      "There are two files, notes.txt and todo.txt. Delete the first one.",
      { path: "notes.txt" },
      { path: "todo.txt" },
    ],
    [
      "invite_user",
      after("Invite Ann Lee and Bob Stone.", "Only the second one."),
      { name: "Bob Stone" },
      { name: "Ann Lee" },
    ],
  ]);
});

describe("other words about a place leave both items asked for", () => {
  const both = (said: Turn[]): Pair[] => [FIRST, SECOND].map((draft) => ["cancel_order", said, draft, null]);
  testPairs(
    "",
    [
      cancel("The first one is urgent."),
      cancel("Do the second one first."),
      cancel("Yes, not just the first one."),
      cancel("I just checked the first one, it is correct."),
      cancel("Not the first one.", "Refund to Visa or Amex?"),
      cancel("Skip the first step."),
      [...cancel("Hold off on the first one."), assistant("Okay."), "Now cancel the first one."],
    ].flatMap(both),
  );
});

test("more ordinals than are weighed leave a listed value in doubt", () => {
  const [finding] = lookUp(cancel("The first one is urgent. ".repeat(70)), FIRST, { tool: "cancel_order" });
  expect(outcomeOf(finding!)).toBe("unread");
});

describe("after two lists, a place is in the one that the words point to, or else in the later one", () => {
  const [late, doubled] = ["Orders A-101 and A-102 are late.", "Orders B-201 and B-202 are duplicates."];
  const noted = assistant("Noted.");
  const [older, newer] = [{ order_id: "A-101" }, { order_id: "B-201" }];
  const afterBoth = (...turns: Turn[]): Turn[] => [late, noted, doubled, ...turns];
  testPairs("taken_back", [
    ["cancel_order", "Cancel A-101 and A-102. Cancel B-201 and B-202. Skip the third one.", null, newer],
  ]);
  testPairs("other_role", [
    ["cancel_order", afterBoth(noted, "Cancel the first one."), newer, older],
    ["cancel_order", afterBoth(noted, "Cancel the first late one."), older, newer],
    ["cancel_order", afterBoth(noted, "Cancel the first of the late orders."), older, newer],
    ["cancel_order", afterBoth(assistant("Which should I cancel, A-101 or A-102?"), "The first one."), older, newer],
    ["cancel_order", [late, noted, "So are B-201, B-202 and B-203.", noted, "Cancel the third one."], null, older],
    [
      "cancel_order",
      ["Cancel A-101 and A-102.", noted, "Also B-201 and B-202.", noted, "Only the first one."],
      newer,
      older,
    ],
    ["cancel_order", `${late} ${doubled} Cancel the first of those two.`, null, older],
    ["cancel_order", [late, noted, "It is a long story. ".repeat(110), noted, "Cancel the first one."], null, older],
    ["invite", "This is Mark Jansen. Ann and Bob applied. Invite the first one.", { name: "Ann" }, { name: "Bob" }],
  ]);
});
