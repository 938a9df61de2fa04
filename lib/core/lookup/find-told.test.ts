import { expect, test } from "vitest";
import { findNotice, findReadback } from "./find-told";
import { assistant, fieldOf, indexOf, round, type Turn } from "./testing/look-up";

const NOTICE = "A fee of 3 euro applies.";

test("a notice counts once the user has replied to it", () => {
  const told = assistant("Note: a fee of 3 euro applies");
  expect(findNotice(indexOf(["Pay", told, "Fine"]), NOTICE)).toMatchObject({ message: 1, start: 6 });
  expect(findNotice(indexOf(["Pay", told]), NOTICE)).toBeNull();
  expect(findNotice(indexOf(["Pay", told, round("find", {}, "ok")]), NOTICE)).toBeNull();
  expect(findNotice(indexOf([NOTICE, assistant("Yes"), "Fine"]), NOTICE)).toBeNull();
});

const question = assistant("I will send **€1,480.50** to NL91 ABNA 0417 1643 00. Shall I?");
const values = [{ value: 1480.5, field: fieldOf("amount") }, { value: "NL91ABNA0417164300" }];
const readback = (...turns: Turn[]) => findReadback(indexOf(turns), values);

test.each(["Yes", "yes, please go ahead!", "OK, thanks", "That's correct.", "Ja, doe maar", "Akkoord"])(
  "%s approves a readback",
  (reply) => {
    expect(readback(question, reply)).toMatchObject({ message: 1, quote: reply });
  },
);

test.each([
  "No",
  "Yes?",
  "Yes, but tomorrow",
  "Yes, 148",
  "Not ok",
  "Thanks",
  "Ja, maar wacht even",
  "Is that correct",
  "",
])("%j does not", (reply) => {
  expect(readback(question, reply)).toBeNull();
});

test("the yes must answer the one message that holds every value, and be the user's last word", () => {
  expect(readback(assistant("€1,480.50?"), "Yes", assistant("NL91ABNA0417164300?"), "Yes")).toBeNull();
  expect(readback(question, "No", assistant("Shall I stop?"), "Yes")).toBeNull();
  expect(readback(question, "Yes", "Wait")).toBeNull();
  expect(readback(question, "No", "Yes")).toBeNull();
  expect(readback(assistant("I won't send €1,480.50 to NL91ABNA0417164300. Agreed?"), "Yes")).toBeNull();
  expect(readback(question, "Yes", assistant("Sending it."))).not.toBeNull();
});
