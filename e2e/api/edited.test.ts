// What pages, searches and exports say of a database that was edited behind Paraaf's back.
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { explanationSchema } from "@/lib/contract/explanation";
import { bodyOf } from "../support/caller";
import { faultOf, whileEdited } from "../support/ledger";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { refund, REFUND_RULES, setUpRefunds, signedRefund } from "../support/refunds";

let paraaf: Paraaf<"agent" | "auditor", "ada" | "ben">;
let signed: string;
let pending: string;

const read = async (path: string) => bodyOf(await paraaf.auditor.get(path));
const explain = async (id: string) => explanationSchema.parse(await read(`/executions/${id}/explanation`));
const found = async (query: string) => (await read(`/executions?${query}`)).items.map(({ id }) => id);
const column = (name: string, id: string) => `(SELECT "${name}" FROM "Execution" WHERE "id" = '${id}')`;

beforeAll(async () => {
  paraaf = await startParaaf({
    keys: { agent: "agent", auditor: "auditor" },
    people: { ada: ["operator", "finance"], ben: ["operator", "finance"] },
  });
  await setUpRefunds(paraaf.admin);
  signed = await signedRefund(paraaf.agent, [paraaf.ada, paraaf.ben], "D-1");
  bodyOf(await paraaf.admin.put("/rules", REFUND_RULES.replace("Two people sign", "Finance signs")));
  pending = bodyOf(await paraaf.agent.post("/executions", refund("D-2", 800)), 201).id;
});
afterAll(() => paraaf.stop());

test("a sound call carries no warning", async () => {
  expect((await explain(signed)).discrepancies).toEqual([]);
  expect((await read("/executions")).items.map(({ damaged }) => damaged)).toEqual([undefined, undefined]);
  expect((await read("/rules?version=1")).damaged).toBeUndefined();
});

test("an edited status is shown as the ledger has it, with a warning and no good replay", async () => {
  const edit = `UPDATE "Execution" SET "status" = 'succeeded', "createdAt" = 'soon' WHERE "id" = '${pending}'`;
  await whileEdited(paraaf, [edit], async () => {
    const marked = { id: pending, status: "pending", damaged: true };
    expect(await explain(pending)).toMatchObject({
      execution: marked,
      discrepancies: [{ kind: "row", columns: ["status", "createdAt"] }],
    });
    expect(await read(`/executions/${pending}`)).toMatchObject(marked);
    expect((await read(`/executions/${pending}/form`)).execution).toMatchObject(marked);
    expect((await read("/executions?status=succeeded")).items[0]).toMatchObject(marked);
    expect((await read(`/executions/${pending}/replay`)).same).toBe(false);
    expect(await read("/ledger/verification")).toMatchObject({ state: "broken", execution: pending });
  });
});

test.each([
  ["rules", `UPDATE "RulesVersion" SET "source" = replace("source", 'no-fortune', 'no-luck') WHERE "version" = 1`],
  ["rules", `UPDATE "RulesVersion" SET "source" = '{{', "savedBy" = 'eve' WHERE "version" = 1`],
  ["rules", `DELETE FROM "RulesVersion" WHERE "version" = 1`],
  ["tool", `UPDATE "ToolVersion" SET "definition" = '{' WHERE "name" = 'refund_order'`],
])("an old version of the %s is shown as the ledger has it, with a warning: %s", async (kind, edit) => {
  const sound = await explain(signed);
  await whileEdited(paraaf, [edit], async () => {
    expect(await explain(signed)).toEqual({ ...sound, discrepancies: [{ kind, version: 1 }] });
    const { same, judgements } = await read(`/executions/${signed}/replay`);
    expect([same, judgements[0].result]).toEqual([false, "not_as_recorded"]);
    if (edit.startsWith('UPDATE "Rules')) expect((await read("/rules?version=1")).damaged).toBe(true);
  });
});

test("an edited approval is not what the history shows", async () => {
  await whileEdited(paraaf, [`UPDATE "Approval" SET "by" = 'eve@example.com'`], async () => {
    const { approvals } = await read(`/executions/${signed}/history`);
    expect(approvals.map(({ by }) => by)).toEqual(["ada@example.com", "ben@example.com"]);
  });
});

describe.each([
  ["cut short", `UPDATE "LedgerRecord" SET "content" = substr("content", 1, 99)`],
  ["of another shape", `UPDATE "LedgerRecord" SET "content" = '{"judged":{}}'`],
  ["changed", `UPDATE "LedgerRecord" SET "content" = replace("content", 'D-2', 'D-9')`],
  ["blank", `UPDATE "LedgerRecord" SET "content" = NULL, "salt" = NULL`],
  ["gone", `DELETE FROM "LedgerRecord"`],
])("a record that is %s", (_, statement) => {
  const damage = (check: () => Promise<void>) =>
    whileEdited(paraaf, [`${statement} WHERE "seq" = ${column("seq", pending)}`], check);

  test("is marked in a search and an export, beside the other rows", () =>
    damage(async () => {
      const { items } = await read("/executions");
      expect(items.map(({ id, damaged, erased, arguments: args }) => [id, damaged, erased, args])).toEqual([
        [pending, true, undefined, {}],
        [signed, undefined, undefined, { order: "D-1", amount: 900 }],
      ]);
      expect(parse(await read("/executions/export"), { columns: true, bom: true })).toMatchObject([
        { id: pending, damaged: "true", erased: "false", arguments: "" },
        { id: signed, damaged: "false" },
      ]);
    }));

  test("is named by its own page, fails no other, and is never acted on", () =>
    damage(async () => {
      expect(await explain(pending)).toMatchObject({ finding: "damaged", discrepancies: [{ kind: "record" }] });
      expect(await read(`/executions/${pending}/replay`)).toMatchObject({ same: false, missing: 1 });
      for (const page of ["", "/form", "/history"]) await read(`/executions/${pending}${page}`);
      expect((await read("/queue?view=all")).items).toMatchObject([{ id: pending }]);
      bodyOf(await paraaf.admin.post("/rules/trial", REFUND_RULES));
      expect(await read("/ledger/verification")).toMatchObject({ state: "broken", execution: pending });
      bodyOf(await paraaf.ada.post(`/executions/${pending}/reject`, { reason: "No" }), 409, "conflict");
    }));
});

test("a damaged earlier record leaves the rest of the story", async () => {
  await whileEdited(
    paraaf,
    [`UPDATE "LedgerRecord" SET "content" = '{' WHERE "seq" = ${column("seq", signed)}`],
    async () => {
      expect(await explain(signed)).toMatchObject({
        execution: { status: "succeeded", damaged: true, arguments: { order: "D-1" } },
        approvals: [{ by: "ada@example.com" }, { by: "ben@example.com" }],
      });
    },
  );
});

test("a rebuild takes no tag or count from a call whose record it cannot read", async () => {
  const edit = (content: string) =>
    paraaf.sql(`UPDATE "LedgerRecord" SET "content" = ${content} WHERE "seq" = ${column("seq", pending)}`);
  const report = await read("/reports");
  await edit(`'x' || "content"`);
  const { stdout, stderr } = await paraaf.cli(["audit", "rebuild"]);
  expect([stdout, stderr]).toEqual([expect.stringContaining("Nothing was changed"), expect.stringContaining(pending)]);
  expect([await found("q=D-2"), await read("/reports")]).toEqual([[pending], report]);
  await edit(`substr("content", 2)`);
  expect(await faultOf(paraaf)).toBeNull();
});

test.each([
  [() => `DELETE FROM "ExecutionTag" WHERE "executionSeq" = ${column("seq", pending)}`, /tag of exe_\w+ is missing/],
  [() => `INSERT INTO "ExecutionTag" VALUES ('made-up', ${column("seq", pending)})`, /tag of exe_\w+ is in no entry/],
  [
    () => `UPDATE "Counter" SET "count" = 7 WHERE "metric" = 'course' AND "key" = '["approved"]'`,
    /course \["approved"\].* 6 too high/,
  ],
  [() => `DELETE FROM "Counter" WHERE "metric" = 'check'`, /counter check .* too low/],
  [() => `INSERT INTO "Counter" VALUES (5, 0, 'agent', '', 'course', '["read"]', 3)`, /1970-01-01.* 3 too high/],
])("verification names an edited tag or counter, and a rebuild sets it right (%#)", async (edit, fault) => {
  const report = await read("/reports");
  await paraaf.sql(edit());
  expect(await faultOf(paraaf)).toMatch(new RegExp(`${fault.source}.*paraaf audit rebuild`));

  expect(await paraaf.cli(["audit", "rebuild"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Set /) });
  expect([await faultOf(paraaf), await found("q=D-2"), await read("/reports")]).toEqual([null, [pending], report]);
  expect((await read("/ledger/entries?limit=1")).items[0].kind).toBe("ledger.rebuilt");
});

test("what an erased call added to the reports outlives a rebuild, and is still verified", async () => {
  const report = await read("/reports");
  expect(await paraaf.cli(["audit", "erase", "--user", "sam@example.com", "--yes"])).toMatchObject({ status: 0 });
  expect(await explain(signed)).toMatchObject({ finding: "erased", discrepancies: [] });
  await paraaf.sql(`DELETE FROM "Counter" WHERE "metric" = 'check'`);
  expect(await faultOf(paraaf)).toMatch(/counter check/);
  await paraaf.cli(["audit", "rebuild"]);
  expect([await faultOf(paraaf), await read("/reports")]).toEqual([null, report]);
  expect((await paraaf.cli(["audit", "rebuild"])).stdout).toContain("Nothing was changed");
});
