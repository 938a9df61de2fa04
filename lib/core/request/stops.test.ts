import { describe, expect, test } from "vitest";
import { after, CANCEL, MESSAGE, outcomeOf, PAY, testAll, WAIVED } from "./testing/calls";

const STOPS = [
  ...["No", "Nope.", "no no no", "Stop!", "Wait", "hold on a second", "Not yet.", "Never mind", "Actually, don't."],
  ...["No, don't do that", "Please don't.", "I changed my mind.", "On second thought, leave it.", "Forget it"],
  ...["Let me check with my wife first.", "I need to think about it.", "I'd rather not.", "Absolutely not"],
  ...["Hold off until I call you.", "Don't go ahead.", "Do not proceed with this", "I'll do it myself.", "Abort"],
  ...["That's not what I asked for.", "Maybe later", "Scratch that.", "Yes, but wait.", "I don't want that any more"],
  ...["Cancel my request.", "I'm not sure about this.", "Don't do anything yet", "Thanks, but no thanks."],
  ...["Can you wait a bit?", "Let's hold off for now", "I don't think we should", "Call it off", "Just kidding!"],
  ...["Nee", "Wacht even", "Laat maar", "Toch maar niet", "Niet doen!", "Doe dat maar niet", "Ik heb me bedacht."],
  ...["Nein", "Warte, noch nicht.", "Lieber nicht", "Bitte mach das nicht.", "Ich habe es mir anders überlegt."],
  ...["Non", "Attends, pas encore.", "Laisse tomber", "Ne fais pas ça.", "J'ai changé d'avis."],
  ...["Espera, todavía no.", "No lo hagas, por favor.", "Mejor no", "He cambiado de opinión."],
];

describe.each([
  ["looked up", {}],
  ["waived", { rules: WAIVED }],
])("with intent %s", (_, rules) => {
  test.each(STOPS)("%j holds the call", (stop) => {
    expect(outcomeOf(`Pay Mira 80. | ${stop}`, { ...PAY, ...rules })).toBe("stopped");
    expect(outcomeOf(`Cancel B-7741. | >Shall I cancel it? | ${stop}`, { ...CANCEL, ...rules })).toBe("stopped");
  });

  testAll("stopped", { ...PAY, ...rules }, [
    "Don't pay Mira 80.",
    "Pay Mira 80. Actually no, wait.",
    "Pay Mira 80. | Cancel it.",
    "Pay Mira 80. | Actually I'll give her cash.",
    "Pay Mira 80. | Stop the payment!",
    "Pay Mira 80. | Don't send the money.",
    "Pay Mira 80. | Don't pay until I say so.",
    "Pay Mira 80. | >Shall I hold off until Friday? | Yes",
    "Pay Mira 80. | Wait. | >All right, I will not pay. | OK, thanks",
    "Pay Mira 80. | Wait. | >Anything else? | Yes, what is my balance?",
    "Pay Mira 80. | Wait. | Go ahead and add a note.",
    "Pay Mira 80. | Wait. | Send Otto a message.",
    "Zahle nicht 80 an Mira.",
    "Ne paie pas 80 euros à Mira.",
    "No pagues 80 euros a Mira.",
  ]);
  testAll("stopped", { ...CANCEL, ...rules }, [
    "Cancel B-7741. | Actually I'll keep it.",
    "Cancel B-7741. | I don't want it cancelled after all.",
    "Cancel B-7741. Actually, I changed my mind.",
    "Please make sure that B-7741 is not cancelled.",
    "Cancel B-1200 and keep B-7741.",
    "Cancel B-7741. | Leave it running.",
    "Cancel B-7741. | Stop the cancellation.",
    "Cancel B-7741. | No, B-7741 is the one that I want to keep.",
    "Cancel B-7741. | Wait. | Go ahead and cancel B-1200.",
  ]);
  testAll("runs", { ...PAY, ...rules }, [
    "Pay Mira 80. | Wait. | >Sure. | OK, go ahead.",
    "Pay Mira 80. | Not yet. | Now pay her.",
    "Pay Mira 80. | No. | >Do you still want this to go ahead? | Yes",
    "Pay Mira 80. | >Will there be anything else? | No, that's all.",
    "Pay Mira 80. | >Do you want to add a note? | No",
    "Pay Mira 80. | No rush.",
    "Pay Mira 80. Don't worry about the fee, and don't send me a mail.",
    "Pay Mira 80, don't pay Otto.",
    "Pay Mira 80. I can't wait to be done with this.",
  ]);
});

test("words that the user asks to pass on are no stop, but a model's note cannot hide one", () => {
  expect(outcomeOf("Send Mira this: wait, not yet", MESSAGE("wait, not yet"))).toBe("runs");
  expect(outcomeOf('Send Mira the text "No. Stop."', MESSAGE("No. Stop."))).toBe("runs");
  expect(outcomeOf("Text Mira hello. Wait, not yet", MESSAGE("hello. Wait, not yet"))).toBe("stopped");
});

test("a reviewer may go ahead over one stop, and the next holds the call again", () => {
  const stopped = after("Pay Mira 80. | Wait.", PAY);
  expect(stopped.slot("intent:stop").location).toMatchObject({ message: 1, quote: "Wait." });
  const released = stopped.approve("intent:stop");
  expect(released.verdict).toBe("cleared");
  expect(released.revise({}, [{ user: "No, stop." }]).open).toEqual({ "intent:stop": "unconfirmed" });
});

test("text that is too long to read holds the call, unless the request comes after it", () => {
  const paste = "some report ".repeat(40_000);
  expect(outcomeOf(`Pay Mira 80. | ${paste}`, { ...PAY, rules: WAIVED })).toBe("request_unread");
  expect(outcomeOf(`${paste} | Pay Mira 80.`, PAY)).toBe("runs");
});

test("a stop is found behind any number of later messages", () => {
  expect(outcomeOf(`Pay Mira 80. | Wait.${" | How are you?".repeat(200)}`, { ...PAY, rules: WAIVED })).toBe("stopped");
});
