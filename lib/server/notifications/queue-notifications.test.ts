import { expect, test } from "vitest";
import { payment } from "@/e2e/support/shop";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { submitExecution } from "../executions/submit-execution";
import { SYSTEM } from "../ledger/append-entry";
import { openScratchApp } from "../testing/scratch-app";
import { createWebhook, removeWebhook } from "./channels/webhooks";

/** Submits a call that is blocked, with its transaction's work wrapped in `around`. */
function submit(app: App, around: (tx: Transaction, work: (tx: Transaction) => Promise<unknown>) => Promise<unknown>) {
  const transaction = ((work) => app.transaction((tx) => around(tx, work))) as App["transaction"];
  return submitExecution({ ...app, transaction }, { type: "key", name: "bot" }, payment(), null);
}

test("with no channel, a submission does not touch the tables of notifications", async () => {
  const { app } = await openScratchApp();
  // All empty databases have the same settings, so another test's could be in the cache. A change makes these its own.
  const { id } = await createWebhook(app, SYSTEM, { url: "http://127.0.0.1/", format: "standard" });
  await removeWebhook(app, SYSTEM, id);
  const models: PropertyKey[] = [];
  const watched = (tx: Transaction) => ({
    ...tx,
    prisma: new Proxy(tx.prisma, { get: (client, model) => models.push(model) && Reflect.get(client, model) }),
  });
  const watchedSubmit = () =>
    submit(app, async (tx, work) => {
      const copy = watched(tx);
      const result = await work(copy);
      tx.head = copy.head;
      return result;
    });
  await watchedSubmit();
  expect(models.splice(0)).toContain("channel");
  await watchedSubmit();
  expect(models.filter((model) => /^(channel|delivery|reminder|user)$/.test(String(model)))).toEqual([]);
});

test("a change that is rolled back leaves no notification", async () => {
  const { app } = await openScratchApp();
  // No chore runs here, so nothing is sent.
  await createWebhook(app, SYSTEM, { url: "http://127.0.0.1/", format: "standard" });
  const failing = submit(app, (tx, work) => work(tx).then(() => Promise.reject(new Error("Out of space"))));
  await expect(failing).rejects.toThrow("Out of space");
  expect(await app.db.prisma.delivery.count()).toBe(0);
  await submit(app, (tx, work) => work(tx));
  expect(await app.db.prisma.delivery.count()).toBe(1);
});
