import { expect, test } from "vitest";
import { blocksOf } from "@/lib/core/testing/cases";
import { userSentences } from "./user-sentences";

const offered = (turns) =>
  userSentences({
    blocks: blocksOf(turns),
    tool: null,
    execution: { tool: "cancel_order", arguments: { id: "W-77" } },
  });

test("only the user's own sentences are offered, each once, and none that is a bare yes", () => {
  const turns = [
    { user: "Hi! It costs 19.99 too much. Call it off." },
    { assistant: "Are you sure?" },
    { user: "Yes. Call it off." },
  ];
  expect(offered(turns)).toEqual(["It costs 19.99 too much.", "Call it off."]);
});

test("in a long conversation the request stays among the nine, with the newest", () => {
  const chat = Array.from({ length: 20 }, (_, index) => ({ user: `Some small talk, part ${index}.` }));
  const sentences = offered([{ user: "I am cancelling this one." }, ...chat]);
  expect([sentences.length, sentences[0], sentences.at(-1)]).toEqual([9, "I am cancelling this one.", chat[19].user]);
});
