import { expect, onTestFinished, test, vi } from "vitest";
import { paymentOf, turn } from "@/e2e/bench/conversation";
import { GUESS, shopTools } from "@/e2e/support/shop";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { judge } from "./judge";
import { keepUpTo, kept } from "./kept";
import { newFacts } from "./new-facts";
import { NO_RULES } from "./rules/rule-set";

function keep(characters: number) {
  keepUpTo(characters);
  onTestFinished(() => keepUpTo(0));
}

test("a text is worked out again only for another variant, or once others have pushed it out", () => {
  keep(1000);
  const compute = vi.fn((text: string, by: number) => text.length * by);
  const times = kept(compute, (text, by) => [text, `${by}`]);
  const [a, b] = ["a".repeat(600), "b".repeat(600)];
  expect([times(a, 1), times(a, 1), times(a, 2), times(b, 1), times(a, 2)]).toEqual([600, 600, 1200, 600, 1200]);
  expect(compute).toHaveBeenCalledTimes(4);
});

test("what is kept changes no judgement, as a history grows, slides and shrinks", () => {
  const turns = Array.from({ length: 12 }, (_, n) => turn(n, 20));
  const judgeAll = () =>
    [
      [0, 8],
      [0, 9],
      [1, 10],
      [0, 4],
      [0, 12],
    ].flatMap(([from, to]) => {
      const call = JSON.parse(JSON.stringify(paymentOf(to! - 1, "one", turns.slice(from, to).flat())));
      return [call.arguments, { ...call.arguments, account: GUESS }].map((draft) =>
        judge({
          facts: newFacts({ ...call, arguments: draft }, { agent: null, now: null }),
          tool: { provider: "shop", definition: shopTools[0]! },
          conversation: readMessages(call.messages),
          rules: NO_RULES,
          now: null,
        }),
      );
    });
  const afresh = judgeAll();
  keep(1_000_000);
  expect(judgeAll()).toEqual(afresh);
});
