import { expect, test } from "vitest";
import { blocksOf } from "@/lib/core/testing/cases";
import { sentencesAbout } from "./user-sentences";

const found = (turns, search = {}) =>
  sentencesAbout(blocksOf(turns), { about: ["cancel_order"], most: 9, ...search }).map(({ text }) => text);

test("only the user's own sentences count, each once, and none that is a bare yes", () => {
  const turns = [
    { user: "Hi! It costs 19.99 too much. Call it off." },
    { assistant: "Are you sure?" },
    { user: "Yes. Call it off." },
  ];
  expect(found(turns)).toEqual(["It costs 19.99 too much.", "Call it off."]);
});

test("in a long conversation the request stays among the nine, with the newest", () => {
  const chat = Array.from({ length: 20 }, (_, index) => ({ user: `Some small talk, part ${index}.` }));
  const sentences = found([{ user: "I am cancelling this one." }, ...chat]);
  expect([sentences.length, sentences[0], sentences.at(-1)]).toEqual([9, "I am cancelling this one.", chat[19].user]);
});

test("what the user said about a record is found by the record's words, also where they asked for another", () => {
  const turns = [{ user: "Good morning to you. I want the lamps in purple. That is all." }];
  expect(found(turns, { about: ["Lamp", "blue"], mustMatch: true })).toEqual(["I want the lamps in purple."]);
});
