import { expect, test } from "vitest";
import { rankChecks } from "./rankings";
import type { Totals } from "./read-counters";

const decisions = (rule: string, quick: number, considered: number, refused: number): Totals<"check"> => [
  { key: [rule, null, "quick"], count: quick },
  { key: [rule, null, "considered"], count: considered },
  { key: [rule, null, "refused"], count: refused },
];

test.each([
  [8, 2, 0, true],
  [9, 0, 0, false],
  [7, 3, 0, false],
  [99, 0, 1, false],
])("a rule with %i quick, %i considered and %i refused is suspect: %s", (quick, considered, refused, suspect) => {
  expect(rankChecks(decisions("rule", quick, considered, refused))).toMatchObject([{ suspect }]);
});

test("a suspect rule is not cut off by busier ones", () => {
  const busy = Array.from({ length: 40 }, (_, index) => decisions(`busy-${index}`, 0, 100 + index, 5)).flat();
  const ranking = rankChecks([...busy, ...decisions("stamped", 10, 0, 0)]);
  expect(ranking.slice(0, 2).map(({ rule }) => rule)).toEqual(["stamped", "busy-39"]);
});
