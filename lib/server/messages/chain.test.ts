import { expect, test } from "vitest";
import { verifyLedger } from "../ledger/verify-ledger";
import { openScratchApp } from "../testing/scratch-app";
import { loadMessages, storeMessages } from "./chain";

/** Hosts that cache their prompt mark the newest messages, and move the marks with each call. */
function history(length: number, marked: number[]) {
  return Array.from({ length }, (_, index) => ({
    role: "user",
    content: `Message ${index}`,
    ...(marked.includes(length - index) && { cache_control: { type: "ephemeral" } }),
  }));
}

test.each([[[]], [[1]], [[1, 3]]])("storage grows with what is new, with marks at %j from the end", async (marked) => {
  const { app } = await openScratchApp();
  const histories = Array.from({ length: 50 }, (_, call) => history(2 * call + 1, marked));
  const hashes = await Promise.all(histories.map((each) => app.transaction((tx) => storeMessages(tx, "thread", each))));

  expect(await Promise.all(hashes.map((hash) => loadMessages(app.db, hash)))).toEqual(histories);
  const stored = (await app.db.prisma.messageRun.findMany()).flatMap(({ messages }) => JSON.parse(messages));
  expect(stored.length).toBeLessThan(4 * histories.at(-1)!.length);
  await verifyLedger(app);
});
