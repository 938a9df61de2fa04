import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { TLSSocket } from "node:tls";
import Sqlite from "better-sqlite3";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { findOnPath } from "@/lib/tooling/project.js";
import { bodyOf } from "../support/caller";
import { startInstance, startShop, type Shop } from "../support/instances";
import { runParaaf } from "../support/process";
import { guessedPayment, payment, review, SUPPLIER } from "../support/shop";
import { until } from "../support/until";
import { DIALECTS, HAS_POSTGRESQL, ownCluster } from "./cluster";

const cluster = ownCluster();

/** Stands between Paraaf and the test's own database. Gives the address that leads through it. */
async function relay(url: string, link: (client: Socket, database: Socket) => void) {
  const address = new URL(url);
  const port = Number(address.port);
  const server = createServer((client) => {
    const database = connect(port, "127.0.0.1");
    for (const socket of [client, database]) socket.setNoDelay().on("error", () => undefined);
    client.on("close", () => database.destroy());
    link(client, database);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  address.port = `${(server.address() as AddressInfo).port}`;
  return address.href;
}

/** Gives the function that lets go. */
async function holdLock({ env, dataDir }: Shop) {
  if (!env.DATABASE_URL) {
    const database = new Sqlite(join(dataDir, "paraaf.db")).exec("BEGIN IMMEDIATE");
    return async () => void database.close();
  }
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  await client.query('BEGIN; SELECT 1 FROM "LedgerHead" FOR UPDATE');
  return () => client.end();
}

test.each(DIALECTS)(
  "on %s, a claim whose client leaves while it waits for the lock is not committed",
  async (dialect) => {
    const shop = await startShop(await cluster.database(dialect));
    onTestFinished(() => shop.stop());
    const { id } = bodyOf(await shop.bot.post("/executions", payment()), 201);
    const letGo = await holdLock(shop);
    const claim = request(`${shop.origin}/api/v1/executions/${id}/claim`, {
      method: "POST",
      headers: shop.bot.credentials,
    });
    claim.on("error", () => undefined).end();
    // A server that waits for SQLite's lock can say nothing. Were this too short, the claim would only be given up sooner.
    await sleep(1000);
    claim.destroy();
    await sleep(100);
    await letGo();
    await until(() => shop.output().stderr.includes('"status":499'));
    bodyOf(await shop.bot.post(`/executions/${id}/claim`));
  },
);

test.skipIf(!HAS_POSTGRESQL)(
  "an instance that loses its link inside a transaction is not ready, and the others go on",
  async () => {
    const one = await startShop(await cluster.database("postgresql"));
    onTestFinished(() => one.stop());
    let link: "sound" | "failing" | "lost" = "sound";
    const DATABASE_URL = await relay(one.env.DATABASE_URL!, (client, database) => {
      client.on("data", (bytes) => {
        if (link === "failing" && bytes.includes("COMMIT")) link = "lost";
        if (link !== "lost") database.write(bytes);
      });
      database.on("data", (bytes) => link === "lost" || client.write(bytes));
    });
    const two = await startInstance(one, { DATABASE_URL });
    onTestFinished(() => two.stop());

    link = "failing";
    two.bot.post("/executions", payment({ amount: 1 })).catch(() => undefined);
    await until(() => link === "lost");
    const [ready, submitted] = await Promise.all([two.bot.get("/ready"), one.bot.post("/executions", payment())]);
    bodyOf(ready, 503, "unavailable");
    expect(bodyOf(await one.bot.get("/executions")).items).toMatchObject([{ id: bodyOf(submitted, 201).id }]);
  },
);

test.skipIf(!HAS_POSTGRESQL)("wherever in a job the links are reset, the answer is 503", async () => {
  const one = await startShop(await cluster.database("postgresql"));
  onTestFinished(() => one.stop());
  const links = new Set<Socket>();
  let packetsLeft = Infinity;
  const DATABASE_URL = await relay(one.env.DATABASE_URL!, (client, database) => {
    links.add(client.on("close", () => links.delete(client)));
    client.on("data", (bytes) => {
      if (--packetsLeft !== 0) database.write(bytes);
      else for (const link of links) link.resetAndDestroy();
    });
    database.on("data", (bytes) => client.writable && client.write(bytes));
  });
  const two = await startInstance(one, { DATABASE_URL });
  onTestFinished(() => two.stop());

  async function job(conversation: string) {
    const submitted = await two.bot.post("/executions", guessedPayment({ conversation }));
    if (submitted.status !== 201) return submitted;
    const reviewed = await review(two.admin, submitted.body, { answer: { "/account": SUPPLIER } });
    return reviewed.status === 200 ? two.bot.post(`/executions/${submitted.body.id}/claim`) : reviewed;
  }
  const answers = new Set<string>();
  for (let packet = 1, wasCut = true; wasCut; packet++) {
    packetsLeft = Infinity;
    await until(async () => (await two.bot.post("/executions", payment())).status === 201);
    packetsLeft = packet;
    const { status, body } = await job(`reset-at-${packet}`);
    answers.add(status === 200 ? "claimed" : `${status} ${body.code}`);
    wasCut = packetsLeft <= 0;
  }
  expect([...answers].sort()).toEqual(["503 unavailable", "claimed"]);
});

test.skipIf(!HAS_POSTGRESQL || !findOnPath("openssl"))(
  "sslmode and sslrootcert mean what they mean to libpq, but what has verified once must again",
  async () => {
    const folder = mkdtempSync(join(tmpdir(), "paraaf-tls-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
    const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost,IP:127.0.0.1"];
    execFileSync(
      "openssl",
      ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", cert, ...subject],
      { stdio: "ignore" },
    );
    const url = await relay((await cluster.database("postgresql")).DATABASE_URL!, (client, database) =>
      client.once("data", () => {
        client.write("S");
        const secured = new TLSSocket(client, { isServer: true, key: readFileSync(key), cert: readFileSync(cert) });
        secured
          .on("error", () => undefined)
          .pipe(database)
          .pipe(secured);
      }),
    );
    const open = async (query: string, trust = {}) => {
      const { status, stderr } = await runParaaf(["audit", "jwks"], {
        env: { DATABASE_URL: `${url}?${query}`, PARAAF_DATA_DIR: folder, ...trust },
      });
      return status === 0 ? "opens" : stderr;
    };

    expect(await open("sslmode=require")).toBe("opens");
    expect(await open("sslrootcert=system")).toMatch(/self.signed certificate/);
    expect(await open("sslrootcert=system&sslmode=require")).toMatch(/goes with sslmode=verify-full/);
    expect(await open("sslrootcert=system", { SSL_CERT_FILE: cert })).toBe("opens");
    expect(await open("sslmode=require", { NODE_EXTRA_CA_CERTS: cert })).toBe("opens");
    expect(await open("sslmode=require")).toMatch(/verified before, and does not now/);
  },
);
