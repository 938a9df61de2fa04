import { afterAll, beforeAll, expect, test } from "vitest";
import { exportedSchema } from "@/lib/contract/export";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { refund, setUpRefunds, signedRefund } from "../support/refunds";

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
  bodyOf(await download("format=xlsx"), 422, "invalid_request");
  bodyOf(await download("status=done"), 422, "invalid_request");
  bodyOf(await paraaf.agent.get("/executions/export"), 403);
  bodyOf(await paraaf.ada.get("/executions/export"), 403);
});
