import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { runSql } from "@/e2e/support/database";
import { runParaaf } from "@/e2e/support/process";
import { openApp } from "../app";
import { readConfig } from "../config";
import { createKey } from "../keys/create-key";
import { appendEntry, SYSTEM } from "../ledger/append-entry";
import { openScratchApp } from "../testing/scratch-app";
import type { Transaction } from "./write-queue";

const note = (tx: Transaction, subject: string) =>
  appendEntry(tx, { kind: "note.made", subject, record: { actor: SYSTEM } });

test("a read never sees what an open transaction has written", async () => {
  const { app } = await openScratchApp();
  const seen = await app.transaction(async (tx) => {
    await note(tx, "uncommitted");
    return [await tx.prisma.ledgerEntry.count(), await app.db.prisma.ledgerEntry.count()];
  });
  expect(seen).toEqual([1, 0]);
});

test("work that fails is undone alone: what shared its commit is kept, and the chain has no gap", async () => {
  const { app } = await openScratchApp();
  const results = await Promise.allSettled([
    app.transaction((tx) => note(tx, "first")),
    app.transaction((tx) => note(tx, "thrown").then(() => Promise.reject(new Error("no")))),
    app.transaction((tx) => note(tx, "bad sql").then(() => tx.sql.run('UPDATE "Nothing" SET "x" = 1'))),
    app.transaction((tx) => note(tx, "last")),
  ]);
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "rejected", "fulfilled"]);
  const [first, ...rest] = await app.db.prisma.ledgerEntry.findMany({ orderBy: { seq: "asc" } });
  expect(rest).toMatchObject([{ seq: 2, subject: "last", previousHash: first!.hash }]);
});

test("every commit is synced", async () => {
  const { app } = await openScratchApp();
  const [query, expected] =
    app.dialect === "sqlite"
      ? ["PRAGMA synchronous", { synchronous: 2 }]
      : ["SHOW synchronous_commit", { synchronous_commit: "on" }];
  expect(await app.transaction((tx) => tx.sql.all(query as string))).toEqual([expected]);
});

test("several processes write at once, lose nothing, and leave one chain", async () => {
  const { app, env } = await openScratchApp();
  let running = true;
  const commands = Promise.all(
    [1, 2, 3].map((n) => runParaaf(["keys", "create", "--role", "agent", "--name", `other${n}`], { env })),
  );
  void commands.finally(() => (running = false));
  let written = 0;
  for (; running && written < 20_000; written++) await createKey(app, SYSTEM, { name: "mine", role: "agent" });

  expect(await commands).toMatchObject([{ status: 0 }, { status: 0 }, { status: 0 }]);
  expect(await app.db.prisma.apiKey.count()).toBe(written + 3);
  expect(await runParaaf(["audit", "verify"], { env })).toMatchObject({ status: 0 });
});

test("raw SQL and Prisma read a row alike, numbers included", async () => {
  const { app } = await openScratchApp();
  await app.transaction((tx) => note(tx, "one"));
  const text = 'SELECT * FROM "LedgerEntry"';
  const rows = await app.db.prisma.ledgerEntry.findMany();
  expect(await app.db.sql.all(text)).toStrictEqual(rows.map((row) => ({ ...row })));
  expect(await app.transaction((tx) => tx.sql.all(text))).toEqual(rows);
});

test("the migrations make every table and column that the schema names", async () => {
  const { app } = await openScratchApp();
  const { Prisma } = await import("@/.generated/prisma/sqlite/client");
  for (const model of Object.keys(Prisma.ModelName)) {
    await expect(app.db.prisma[model[0]!.toLowerCase() + model.slice(1)].findMany(), model).resolves.toBeInstanceOf(
      Array,
    );
  }
});

test("a database with an edited or unknown migration is refused, and says which", async () => {
  const { env } = await openScratchApp();
  await runSql(env, `INSERT INTO "Migration" VALUES ('9999_future.sql', '')`);
  await expect(openApp(readConfig(env))).rejects.toThrow(/newer version of Paraaf.*9999_future/);
  await runSql(env, `DELETE FROM "Migration" WHERE "name" = '9999_future.sql'`);
  await runSql(env, `UPDATE "Migration" SET "checksum" = 'other'`);
  await expect(openApp(readConfig(env))).rejects.toThrow(/0001_executions.sql differs/);
});

test("nothing is built on a head that someone else wrote, and a lost key file is not replaced in silence", async () => {
  const { app, env } = await openScratchApp();
  await app.transaction((tx) => note(tx, "one"));
  await runSql(env, `UPDATE "LedgerHead" SET "hash" = 'forged'`);
  await expect(app.transaction((tx) => note(tx, "two"))).rejects.toMatchObject({ code: "ledger_broken" });
  rmSync(app.config.keyFile);
  await expect(openApp(readConfig(env))).rejects.toThrow(/no key file/);
});

test("work whose client has gone by the commit is undone, and what shared that commit is kept", async () => {
  const { app } = await openScratchApp();
  const client = new AbortController();
  const results = await Promise.allSettled([
    app.transaction((tx) => note(tx, "abandoned"), client.signal),
    app.transaction((tx) => note(tx, "kept").then(() => client.abort())),
  ]);
  expect(results.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
  expect(await app.db.prisma.ledgerEntry.findMany()).toMatchObject([{ seq: 1, subject: "kept" }]);
});

test("a write that was only sent, and fails, is never acknowledged", async () => {
  const { app } = await openScratchApp();
  const failing = app.transaction((tx) => note(tx, "lost").then(() => tx.sql.send('UPDATE "Nothing" SET "x" = 1')));
  const [first, second] = await Promise.allSettled([failing, app.transaction((tx) => note(tx, "beside"))]);
  expect(first.status).toBe("rejected");
  expect(await app.db.prisma.ledgerEntry.count()).toBe(second.status === "fulfilled" ? 1 : 0);
});
