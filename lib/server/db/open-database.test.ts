import { expect, test } from "vitest";
import { openScratchApp } from "../testing/scratch-app";

test("a list of thousands of values can be bound, as the queue's views and a large import do", async () => {
  const { app } = await openScratchApp();
  const where = { id: { in: Array.from({ length: 5000 }, (_, index) => index) } };
  expect(await app.db.prisma.ledgerHead.findMany({ where, orderBy: { id: "asc" }, take: 1 })).toHaveLength(1);
  expect(await app.transaction((tx) => tx.prisma.ledgerHead.updateMany({ where, data: { seq: 0 } }))).toEqual({
    count: 1,
  });
});
