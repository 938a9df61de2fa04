import { expect, test } from "vitest";
import { unjudgedIn } from "./unjudged-messages";

/** Each word is a message: the user's, unless it starts with > for the assistant or # for the system. */
const chat = (words) =>
  words.split(" ").map((text, message) => ({
    kind: { ">": "assistant", "#": "system" }[text[0]] ?? "user",
    message,
    block: 0,
    text,
  }));

test.each([
  ["pay >ok", "pay >ok", ""],
  ["pay", "pay >ok stop", ">ok stop"],
  ["#monday pay", "#tuesday pay stop", "stop"],
  ["hello >hi pay", "pay >ok stop", ">ok stop"],
  ["stop >ok pay", "stop >ok pay >wait stop", ">wait stop"],
  ["stop >ok pay", ">wait stop", ">wait stop"],
  ["hello >hi pay", "summary pay >wait stop", ">wait stop"],
  ["pay", ">welcome pay >wait", ">wait"],
  ["pay >sure? yes", "stop >cancel? yes", "stop >cancel? yes"],
  ["pay", "summary >wait stop", "summary >wait stop"],
])("judged on %j, the history %j adds %j", (judged, history, added) => {
  const { from } = unjudgedIn(chat(history), chat(judged));
  expect(history.split(" ").slice(from).join(" ")).toBe(added);
});
