import { parse } from "csv-parse/sync";
import { readSheet } from "read-excel-file/node";
import { afterAll, beforeAll, expect, test } from "vitest";
import { exportedSchema } from "@/lib/contract/export";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { refund, REFUND_RULES, setUpRefunds, signedRefund } from "../support/refunds";
import { review } from "../support/shop";

let paraaf: Paraaf<"agent" | "auditor", "ada" | "ben">;
beforeAll(async () => {
  paraaf = await startParaaf({
    keys: { agent: "agent", auditor: "auditor" },
    people: { ada: ["operator", "finance"], ben: ["operator", "finance"] },
  });
  await setUpRefunds(paraaf.admin);
});
afterAll(() => paraaf.stop());

const submit = async (body) => bodyOf(await paraaf.agent.post("/executions", body), 201);
const download = (query) => paraaf.auditor.get(`/executions/export?${query}`);
const rowsOf = async (query) =>
  parse<Record<string, string>>(bodyOf(await download(query)), { columns: true, bom: true });
const linesOf = async (query) =>
  bodyOf(await download(`format=jsonl&${query}`))
    .split("\n")
    .slice(0, -1)
    .map((line) => exportedSchema.parse(JSON.parse(line)));

test("a row says what held the call, under which rules, and who signed", async () => {
  const id = await signedRefund(paraaf.agent, [paraaf.ada, paraaf.ben], "E-1");
  const { headers, body } = await download("q=e-1");
  expect(headers.get("content-type")).toBe("text/csv; charset=utf-8");
  expect(headers.get("content-disposition")).toMatch(/^attachment; filename="paraaf-executions-[\d-]+\.csv"$/);
  const [head, row, end] = body.split("\r\n");
  expect([head.split(",")[0], row.split(",")[0], end]).toEqual(["id", `"${id}"`, ""]);
  expect(row).toContain(
    '"{""order"":""E-1"",""amount"":900}","confirm:large-refund (needs_approval)","organisation",1,',
  );
  expect(row).toContain('"ada@example.com, ben@example.com"');

  expect(await linesOf("q=e-1")).toMatchObject([
    { id, rulesVersion: 1, heldFor: [{ rule: "large-refund" }], approvals: [{}, { by: "ben@example.com" }] },
  ]);
});

test("a formula stays text in CSV, and stays as it was in JSON Lines", async () => {
  const { id } = await submit({ ...refund("E-2", 800), user: "=1+1", conversation: "@SUM(A1)" });
  bodyOf(await paraaf.ada.post(`/executions/${id}/reject`, { reason: '-2+3,"x"\nnext' }));
  const { body } = await download("q=E-2");
  expect(body).toContain(`"'=1+1","'@SUM(A1)"`);
  expect(body).toContain(`"'-2+3,""x""\nnext"`);
  expect((await linesOf("q=E-2"))[0].user).toBe("=1+1");
});

test("it holds every match once, across pages, in the order asked for", async () => {
  const read = { tool: "find_supplier", arguments: {} };
  const ids = (await Promise.all(Array.from({ length: 205 }, () => submit(read)))).map(({ id }) => id);
  const newest = (await linesOf("tool=find_supplier")).map(({ id }) => id);
  expect(newest.toSorted()).toEqual(ids.toSorted());
  expect((await linesOf("tool=find_supplier&order=oldest")).map(({ id }) => id)).toEqual(newest.toReversed());
  expect(await linesOf("tool=none")).toEqual([]);
});

test("a bad filter is refused before anything is sent, and so are agents and operators", async () => {
  bodyOf(await download("format=pdf"), 422, "invalid_request");
  bodyOf(await download("status=done"), 422, "invalid_request");
  bodyOf(await paraaf.agent.get("/executions/export"), 403);
  bodyOf(await paraaf.ada.get("/executions/export"), 403);
});

test("the columns of release 0.1.0 keep their names and places", async () => {
  expect(bodyOf(await download("tool=none"))).toMatch(
    /^\W?id,submitted_at,status,shadow,provider,tool,agent,user,conversation,arguments,held_for,owners,rules_version,rules,answered_by,approved_by,guesses_adopted,rejected_by,rejection_reason,claimed_at,updated_at,digest,erased,url,/,
  );
});

test("a blocked or rejected call shows what the model drafted, apart from what would run", async () => {
  const blocked = await submit({ tool: "no_such_tool", arguments: { order: "E-3" } });
  const rejected = await submit({ ...refund("E-3", 20), messages: [] });
  bodyOf(await paraaf.ada.post(`/executions/${rejected.id}/reject`, { reason: "Made up" }));
  expect(await rowsOf("q=E-3")).toMatchObject([
    { status: "rejected", arguments: "{}", draft_unverified: '{"order":"E-3","amount":20}' },
    { status: "blocked", draft_unverified: '{"order":"E-3"}' },
  ]);
  expect(bodyOf(await paraaf.auditor.get(`/executions/${blocked.id}/explanation`)).draft).toEqual({ order: "E-3" });
});

test("a workbook holds the same rows, with text that stays text", async () => {
  const users = ["x;=1+1;y", "=1+1", "000123", "1-2", "é😀 <&>"];
  for (const user of [...users, "constructor"]) await submit({ ...refund("E-4", 20), user });
  await submit(refund("E-4", 20, { note: "x".repeat(40_000) }));
  const url = `${paraaf.origin}/api/v1/executions/export?format=xlsx&q=E-4&order=oldest`;
  const response = await fetch(url, { headers: paraaf.auditor.credentials });
  expect(response.headers.get("content-disposition")).toMatch(/\.xlsx"$/);
  const file = Buffer.from(await response.arrayBuffer());
  // A strict reader wants the flags of an entry in a zip file to be those in its directory.
  expect(file.readUInt16LE(6)).toBe(file.readUInt16LE(file.indexOf("PK\x01\x02") + 8));
  const [head, ...rows] = await readSheet(file);
  const column = (name: string) => rows.map((row) => row[head!.indexOf(name)]);

  const asCsv = await rowsOf("q=E-4&order=oldest");
  expect([head, column("id")]).toEqual([Object.keys(asCsv[0]!), asCsv.map(({ id }) => id)]);
  // The format's escape for a character, which not every reader undoes.
  expect(column("user")).toEqual([...users, expect.stringMatching(/^(c|_x0063_)onstructor$/), null]);
  expect(column("rules_version")[0]).toBe(1);
  expect(column("arguments").at(-1)).toMatch(/^(?=.{32767}$).*cut off/);
});

test("a call that one version held and the next blocked tells both, and keeps its signers", async () => {
  bodyOf(await review(paraaf.ada, await submit(refund("E-5", 900)), { approve: ["confirm:large-refund"] }));
  const stricter = REFUND_RULES.replace("50000", "850").replace(/.*large-refund.*\n/, "");
  bodyOf(await paraaf.admin.put("/rules", stricter));
  const [row] = await rowsOf("q=E-5");
  expect(row).toMatchObject({
    status: "blocked",
    held_for: "confirm:large-refund (needs_approval)",
    held_for_rules_version: "1",
    held_for_rules: expect.stringContaining("large-refund"),
    rules_version: "2",
    last_held_for: expect.stringContaining("no-fortune"),
    ever_signed_by: "ada@example.com",
    void_signatures: expect.stringMatching(/^ada@example.com on confirm:large-refund \(void since /),
    needed_person: "true",
  });
  expect(row!.judgements!.split(" | ")).toEqual([
    "1. submitted by agent under rules version 1: pending for confirm:large-refund (needs_approval)",
    "2. reviewed by ada@example.com under rules version 1: pending for confirm:large-refund (needs_approval)",
    expect.stringMatching(/^3\. rejudged by admin@example.com under rules version 2: blocked for .*no-fortune/),
  ]);
});
