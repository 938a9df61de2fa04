import { createHash, generateKeyPairSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bodyOf } from "../support/caller";
import { faultOf, runToTheEnd, saveFile, verifyBundle, whileEdited } from "../support/ledger";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { assistant, guessedPayment, payment, review, shopTools, SUPPLIER, user } from "../support/shop";

let paraaf: Paraaf<"bot" | "inspector", "olga">;
const ids = { pending: "", rejected: "", claimed: "", answered: "", cleared: "", followUp: "" };

const submit = async (submission: object) => bodyOf(await paraaf.bot.post("/executions", submission), 201);
const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");
const HEAD = '(SELECT "seq" FROM "LedgerHead")';

/** In a statement, $name stands for that execution's id. */
function tampered(statements: string[], check: () => Promise<void>) {
  const named = statements.map((text) => text.replaceAll(/\$(\w+)/g, (_, name: keyof typeof ids) => ids[name]));
  return whileEdited(paraaf, named, check);
}

beforeAll(async () => {
  paraaf = await startParaaf({ keys: { bot: "agent", inspector: "auditor" }, people: { olga: ["operator", "shop"] } });
  const { admin, bot, olga } = paraaf;
  bodyOf(await admin.put("/providers/shop/tools", [...shopTools, { ...shopTools[2], name: "dropped" }]));
  bodyOf(await admin.put("/providers/shop/tools", shopTools.with(2, { ...shopTools[2]!, description: "Find one." })));
  const rules = { rules: [{ id: "large", tool: "pay_supplier", when: "args.amount > 1000", confirm: "call" }] };
  bodyOf(await admin.put("/rules", rules));
  for (const value of ["4000", "4100"]) {
    bodyOf(await admin.post("/presets", { tool: "pay_supplier", slot: "/ledger", value, user: "piet" }), 201);
  }
  bodyOf(await admin.delete(`/keys/${bodyOf(await admin.post("/keys", { name: "old", role: "admin" }), 201).id}`));

  ids.pending = (await submit(guessedPayment())).id;
  ids.rejected = (await submit(payment())).id;
  bodyOf(await olga.post(`/executions/${ids.rejected}/reject`, { reason: "Paid already" }));
  const first = payment({ conversation: "talk" });
  ids.claimed = (await submit(first)).id;
  await runToTheEnd(bot, ids.claimed);
  const messages = [...first.messages, assistant("Done."), user("Transfer 15 euro more right now.")];
  ids.followUp = (await submit(payment({ conversation: "talk", amount: 15, messages }))).id;
  const guessed = await submit(guessedPayment());
  ids.answered = bodyOf(await review(olga, guessed, { answer: { "/account": SUPPLIER } })).id;
  ids.cleared = (await submit(payment({ amount: 95 }))).id;
});
afterAll(() => paraaf.stop());

describe("verification names what was changed straight in the database", () => {
  const copyOfRow = `INSERT INTO "Execution" ("seq", "id", "agent", "tool", "shadow", "requestHash", "status", "judgement",
    "judgementSeq", "lastSeq", "createdAt", "updatedAt", "openedAt") SELECT SEQ, 'exe_made_up', "agent", "tool", 0, '',
    'cleared', 1, "judgementSeq", "lastSeq", "createdAt", "updatedAt", "openedAt" FROM "Execution" WHERE "id" = '$cleared'`;
  const copyOfApproval = `INSERT INTO "Approval" SELECT 'ID', 0, "kind", "slot", "value", "by", "at", "voidedAt", "adoptedDraft" FROM "Approval"`;

  test.each([
    [
      `UPDATE "LedgerRecord" SET "content" = replace("content", '"amount":95', '"amount":9500')`,
      /record of entry \d+ \(execution.submitted, \$cleared\) does not match its hash/,
    ],
    [
      `UPDATE "LedgerRecord" SET "salt" = NULL, "content" = NULL WHERE "seq" = 3`,
      /record of entry 3 .* is blank, and no erasure/,
    ],
    [`UPDATE "LedgerRecord" SET "salt" = NULL WHERE "seq" = 3`, /record of entry 3 .* does not match its hash/],
    [`DELETE FROM "LedgerRecord" WHERE "seq" = 3`, /record of entry 3 .* is blank/],
    [`INSERT INTO "LedgerRecord" VALUES (9999, 'a', '{}')`, /beyond the signed head/],
    [`UPDATE "LedgerEntry" SET "at" = '2020-01-01T00:00:00.000Z' WHERE "seq" IN (4, 6)`, /Entry 4 was changed/],
    [`UPDATE "LedgerEntry" SET "seal" = 'x' WHERE "seq" = 4`, /Entry 4 was not written with this install's key/],
    [`DELETE FROM "LedgerEntry" WHERE "seq" = 5`, /Entry 5 is missing/],
    [`DELETE FROM "LedgerEntry" WHERE "seq" > 12`, /Entry 13 is missing: the head is at \d+/],
    [`INSERT INTO "LedgerEntry" VALUES (${HEAD} + 1, '', 'key.created', '', '', '', '', '')`, /beyond the signed head/],
    [
      `INSERT INTO "LedgerEntry" VALUES (0, '', 'key.created', '', '', '', '', '')`,
      /Entry 0 stands where entry 1 should/,
    ],
    [
      `UPDATE "LedgerHead" SET "seq" = 12, "hash" = (SELECT "hash" FROM "LedgerEntry" WHERE "seq" = 12)`,
      /head, at entry 12, is not signed/,
    ],
    [`UPDATE "LedgerHead" SET "seq" = 0, "hash" = ''`, /beyond the signed head, which is at 0/],
    [`DELETE FROM "LedgerHead"`, /head is missing/],
    [
      `UPDATE "Execution" SET "status" = 'cleared' WHERE "id" = '$pending'`,
      /Execution \$pending does not match entry \d+, in status\./,
    ],
    [
      `UPDATE "Execution" SET "lastSeq" = 9999 WHERE "id" = '$pending'`,
      /Execution \$pending does not match entry \d+, in lastSeq\./,
    ],
    [`DELETE FROM "Execution" WHERE "id" = '$rejected'`, /Execution \$rejected was deleted/],
    [copyOfRow.replace("SEQ", "2"), /Execution exe_made_up is in no entry/],
    [copyOfRow.replace("SEQ", "9999"), /Execution exe_made_up is in no entry/],
    [`UPDATE "Approval" SET "by" = 'admin@example.com'`, /Approval 0 of \$answered does not match entry \d+, in by\./],
    [`DELETE FROM "Approval"`, /Approval 0 of \$answered was deleted/],
    [copyOfApproval.replace("ID", () => "$pending"), /Approval 0 of \$pending is in no entry/],
    [copyOfApproval.replace("ID", "exe_none"), /approval of exe_none is in no entry/],
    [`UPDATE "MessageNode" SET "content" = replace("content", '95 euro', '9500 euro')`, /Message \S+ was changed/],
    [`UPDATE "MessageNode" SET "content" = 'null'`, /Message \S+ was changed/],
    [`DELETE FROM "MessageNode" WHERE "content" LIKE '[%'`, /messages that entry \d+ of \$followUp judged are missing/],
    [`DELETE FROM "ExecutionTag"`, /tag of \$pending is missing/],
    [
      `UPDATE "ToolVersion" SET "definition" = replace("definition", '[confirm]', '')`,
      /Version 1 of tool shop\/pay_with_check does not match entry \d+, in definition/,
    ],
    [
      `UPDATE "ToolVersion" SET "retiredAt" = NULL WHERE "name" = 'dropped'`,
      /tool shop\/dropped does not match entry \d+, in retiredAt/,
    ],
    [
      `INSERT INTO "RulesVersion" ("version", "source", "savedAt", "savedBy") VALUES (9, 'rules: []', '', '')`,
      /Version 9 of the rules is in no entry/,
    ],
    [`UPDATE "Preset" SET "withdrawnAt" = NULL`, /Preset pre_\w+ does not match entry \d+, in withdrawnAt/],
    [`UPDATE "RulesVersion" SET "source" = 'rules: []'`, /Version 1 of the rules does not match entry \d+, in source/],
    [`DELETE FROM "Preset"`, /Preset pre_\w+ was deleted/],
    [`UPDATE "ApiKey" SET "revokedAt" = NULL`, /Key key_\w+ does not match entry \d+, in revokedAt/],
    [`INSERT INTO "ApiKey" VALUES ('key_mine', 'mine', 'admin', '', '', '', NULL)`, /Key key_mine is in no entry/],
    [
      `UPDATE "User" SET "role" = 'admin', "groups" = '["finance"]' WHERE "role" = 'operator'`,
      /Person per_\w+ does not match entry \d+, in role, groups/,
    ],
  ])("%s", async (statement, expected) => {
    const pattern = expected.source.replaceAll(/\\\$(\w+)/g, (_, name: keyof typeof ids) => ids[name]);
    await tampered([statement], async () => expect(await faultOf(paraaf)).toMatch(new RegExp(pattern)));
    expect(await faultOf(paraaf)).toBeNull();
  });

  test("the command exits 0, or 1 with the fault", async () => {
    expect(await paraaf.cli(["audit", "verify"])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/verifies: \d+ entries\./),
    });
    await tampered([`DELETE FROM "LedgerEntry" WHERE "seq" = 5`], async () => {
      expect(await paraaf.cli(["audit", "verify"])).toEqual({
        status: 1,
        stdout: "",
        stderr: "paraaf: Entry 5 is missing.\n",
      });
    });
  });
});

describe("a row that is edited to say cleared cannot be claimed", () => {
  const CLEAR = `"status" = 'cleared', "claimedAt" = NULL, "expiresAt" = '2999-01-01T00:00:00.000Z'`;

  test.each([
    ["pending", CLEAR],
    ["rejected", CLEAR],
    ["claimed", CLEAR],
    ["claimed", `${CLEAR}, "lastSeq" = "judgementSeq", "updatedAt" = "createdAt"`],
    ["pending", `${CLEAR}, "judgementSeq" = (SELECT "seq" FROM "Execution" WHERE "id" = '$cleared')`],
    ["rejected", `${CLEAR}, "erasedAt" = "createdAt"`],
  ] as const)("%s: %s", (name, columns) =>
    tampered([`UPDATE "Execution" SET ${columns} WHERE "id" = '$${name}'`], async () => {
      expect(bodyOf(await paraaf.bot.get(`/executions/${ids[name]}`)).status).toBe("cleared");
      const refusal = bodyOf(await paraaf.bot.post(`/executions/${ids[name]}/claim`), 409, "not_cleared");
      expect(refusal.detail).toContain("does not match the ledger");
    }),
  );
});

describe("a bundle", () => {
  const exported = async (): Promise<string> => bodyOf(await paraaf.inspector.get("/ledger/export"));
  const linesOf = (bundle: string) => bundle.trimEnd().split("\n");

  test("is the same from the command and the route, and verifies with no database", async () => {
    const path = join(paraaf.dataDir, "exported.jsonl");
    expect((await paraaf.cli(["audit", "export", path])).status).toBe(0);
    expect(readFileSync(path, "utf8")).toBe(await exported());
    expect((await paraaf.cli(["audit", "export", path])).stderr).toContain("never overwritten");

    const { stdout } = await verifyBundle(paraaf, await exported());
    expect(stdout).toBe(`The bundle verifies: ${linesOf(await exported()).length - 2} entries.\n`);
  });

  test("verifies as PowerShell saves it", async () => {
    const saved = Buffer.from(`\uFEFF${(await exported()).replaceAll("\n", "\r\n")}`, "utf16le");
    expect((await verifyBundle(paraaf, saved)).status).toBe(0);
  });

  /** Edits the last entry, and computes its hashes anew as the manual gives them. */
  function rewritten(lines: string[]) {
    const entry = JSON.parse(lines.at(-2)!);
    entry.content = entry.content.replaceAll("95", "96");
    entry.recordHash = sha256(`${entry.salt}\n${entry.content}`);
    entry.hash = sha256(
      JSON.stringify([entry.seq, entry.at, entry.kind, entry.subject, entry.recordHash, entry.previousHash]),
    );
    return lines.with(-2, JSON.stringify(entry));
  }

  test.each<[string, (lines: string[]) => string[], number, RegExp]>([
    [
      "an edited value",
      (lines) => lines.map((line) => line.replace("Paid already", "Not paid")),
      1,
      /execution.rejected.* does not match its hash/,
    ],
    ["a rewritten entry", rewritten, 1, /Entry \d+ is not the one in the signed head/],
    ["a missing entry", (lines) => lines.toSpliced(3, 1), 1, /Entry 3 is missing/],
    ["no head", (lines) => lines.slice(0, -1), 1, /cut off/],
    ["a line after the head", (lines) => [...lines, lines[1]!], 1, /beyond the signed head/],
    ["an unsigned empty chain", (lines) => [lines[0]!, '{"head":{"seq":0,"hash":"","signature":""}}'], 1, /not signed/],
    ["a torn line", (lines) => lines.with(2, lines[2]!.slice(0, 50)), 2, /bundle.jsonl: Line 3 is not JSON/],
    ["no header", (lines) => lines.slice(1), 2, /not a ledger bundle/],
    ["nothing", () => [], 2, /It is empty/],
  ])("with %s is refused", async (_, edit, status, message) => {
    const result = await verifyBundle(paraaf, edit(linesOf(await exported())).join("\n"));
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
  });

  test.each([
    ["--since", '{"seq":"3"}', /It has the wrong shape \(seq: /],
    ["--jwks", "<html>", /It is not JSON/],
  ])("is not checked with %s %s", async (option, content, message) => {
    const { status, stderr } = await verifyBundle(paraaf, await exported(), option, saveFile(paraaf, "bad", content));
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  test("does not verify under other keys", async () => {
    const { keys } = JSON.parse((await paraaf.cli(["audit", "jwks"])).stdout);
    const other = { ...keys[0], x: generateKeyPairSync("ed25519").publicKey.export({ format: "jwk" }).x };
    const jwks = saveFile(paraaf, "other.json", JSON.stringify({ keys: [other] }));
    const { status, stderr } = await verifyBundle(paraaf, await exported(), "--jwks", jwks);
    expect([status, stderr]).toEqual([1, expect.stringContaining("not signed by any of the given keys")]);
  });
});

test("a checkpoint exposes a database that was put back to an earlier, signed state", async () => {
  const since = (path: string) => paraaf.cli(["audit", "verify", "--since", path]);
  const early = JSON.parse((await paraaf.cli(["audit", "checkpoint"])).stdout);
  bodyOf(await paraaf.admin.post("/keys", { name: "later", role: "agent" }), 201);
  const late = bodyOf(await paraaf.inspector.get("/ledger/checkpoint"));
  const latePath = saveFile(paraaf, "late.json", JSON.stringify(late));
  expect((await since(saveFile(paraaf, "early.json", JSON.stringify(early)))).stdout).toContain("is part of the chain");
  expect((await since(saveFile(paraaf, "edited.json", JSON.stringify({ ...late, seq: 3 })))).stderr).toContain(
    "checkpoint is not signed",
  );

  const rollBack = [
    `DELETE FROM "ApiKey" WHERE "name" = 'later'`,
    `DELETE FROM "LedgerEntry" WHERE "seq" > ${early.seq}`,
    `DELETE FROM "LedgerRecord" WHERE "seq" > ${early.seq}`,
    `UPDATE "LedgerHead" SET "seq" = ${early.seq}, "hash" = '${early.hash}', "signature" = '${early.signature}'`,
  ];
  await tampered(rollBack, async () => {
    expect(await faultOf(paraaf)).toBeNull();
    expect((await since(latePath)).stderr).toContain(`Entry ${late.seq} is missing: the checkpoint is at`);

    bodyOf(await paraaf.admin.post("/keys", { name: "instead", role: "agent" }), 201);
    const bundle = bodyOf(await paraaf.inspector.get("/ledger/export"));
    const { status, stderr } = await verifyBundle(paraaf, bundle, "--since", latePath);
    expect([status, stderr]).toEqual([1, expect.stringContaining("the history was rewritten")]);
  });
});

test("entries are listed newest first, for auditors and admins only", async () => {
  const first = bodyOf(await paraaf.inspector.get("/ledger/entries?limit=2&cursor=4"));
  expect(first.items).toMatchObject([
    { seq: 3, kind: "key.created", actor: { name: "admin@example.com" } },
    { seq: 2 },
  ]);
  const rest = bodyOf(await paraaf.inspector.get(`/ledger/entries?cursor=${first.nextCursor}`));
  expect(rest).toMatchObject({ items: [{ seq: 1, kind: "person.added" }], nextCursor: null });
  for (const path of ["entries", "verification", "checkpoint", "export"]) {
    for (const caller of [paraaf.bot, paraaf.olga]) expect((await caller.get(`/ledger/${path}`)).status).toBe(403);
  }
});

test("a provider that is named after an execution disturbs neither its claim nor the verification", async () => {
  bodyOf(await paraaf.bot.put(`/providers/${ids.cleared}/tools`, [{ ...shopTools[2], name: "other" }]), 202);
  expect(await faultOf(paraaf)).toBeNull();
  await runToTheEnd(paraaf.bot, ids.cleared);
});

test("there is no false alarm while the server writes and a command erases", async () => {
  let writing = true;
  async function keepWriting(worker: number) {
    for (let round = 0; writing; round += 1) {
      const guessed = await submit(guessedPayment({ conversation: `busy-${worker}-${round}`, user: "busy" }));
      await review(paraaf.olga, guessed, { answer: { "/account": SUPPLIER } });
      await paraaf.bot.post(`/executions/${guessed.id}/claim`);
      await paraaf.admin.post("/presets", { tool: "pay_with_check", slot: "/memo", value: `${round}`, user: "busy" });
    }
  }
  const writers = [keepWriting(1), keepWriting(2)];
  try {
    for (let round = 0; round < 5; round += 1) expect(await faultOf(paraaf)).toBeNull();
    const results = await Promise.all([
      paraaf.cli(["audit", "erase", "--user", "busy", "--yes"]),
      paraaf.cli(["audit", "verify"]),
      paraaf.cli(["audit", "export"]).then(({ stdout }) => verifyBundle(paraaf, stdout)),
    ]);
    expect(results.map(({ status, stderr }) => [status, stderr])).toEqual(Array(3).fill([0, ""]));
  } finally {
    writing = false;
    await Promise.all(writers);
  }
  expect(await faultOf(paraaf)).toBeNull();
});
