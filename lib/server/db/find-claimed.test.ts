import { expect, test } from "vitest";
import { openScratchApp } from "../testing/scratch-app";
import { findClaimed, findClaimedTools } from "./find-claimed";

// What a limit costs must not grow with unrelated history, so no statement may walk more than the rows of its own key.
test.skipIf(process.env.PARAAF_TEST_POSTGRESQL)("each statement goes straight to its rows", async () => {
  const { app } = await openScratchApp();
  const planOf = async (find) => {
    const plan: string[] = [];
    const all = async (text, values) => {
      for (const { detail } of await app.db.sql.all(`EXPLAIN QUERY PLAN ${text}`, values)) plan.push(detail);
      return [];
    };
    await find({ all });
    return plan
      .filter((step) => /^(SEARCH|SCAN) (e|t|Execution)\b/.test(step))
      .map((step) => /\((.*)\)/.exec(step)?.[1]);
  };
  const planFor = (by, ...values) => planOf((sql) => findClaimed(sql, ["refund", "pay"], "2031", { by, values }));

  expect(await planFor("none")).toEqual(["tool=? AND claimedAt>?"]);
  expect(await planFor("agent", "bot")).toEqual(["agent=? AND tool=? AND claimedAt>?"]);
  expect(await planFor("user", "anna")).toEqual(["<expr>=? AND tool=? AND claimedAt>?"]);
  expect(await planFor("conversation", "talk")).toEqual(["conversation=? AND tool=? AND claimedAt>?"]);
  expect(await planFor("tags", "a", "b")).toEqual(["tag=?", "rowid=?"]);
  expect(await planOf(findClaimedTools)).toEqual([undefined, "tool>?"]);
});
