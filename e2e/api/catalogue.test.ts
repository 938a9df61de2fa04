import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { payment, shopTools } from "../support/shop";

let app: Paraaf<"bot" | "other", "olga" | "audrey">;
beforeAll(async () => {
  app = await startParaaf({
    keys: { bot: "agent", other: "agent" },
    people: { olga: ["operator"], audrey: ["auditor"] },
  });
});
afterAll(() => app?.stop());

const [plain, checked, finder] = shopTools;
const unlabelled = { ...plain, name: checked.name };
const importTools = async (provider, tools) => bodyOf(await app.admin.put(`/providers/${provider}/tools`, tools));
const propose = async (provider, tools) => bodyOf(await app.bot.put(`/providers/${provider}/tools`, tools), 202);
const proposalsOf = async (provider) =>
  bodyOf(await app.audrey.get("/proposals")).items.filter((each) => each.provider === provider);
const submit = async (tool) => bodyOf(await app.bot.post("/executions", payment({ tool })), 201);
const statusOf = async ({ id }) => bodyOf(await app.bot.get(`/executions/${id}`)).status;

describe("reading", () => {
  test("a tool has its checklist, its rules and its versions, even once it is removed", async () => {
    const odd = { ...finder, name: "files/read me" };
    await importTools("one", [unlabelled, odd]);
    await importTools("one", [checked, odd]);
    bodyOf(await app.admin.put("/rules", { rules: [{ id: "memo", tool: "one/pay_*", waive: "/memo" }] }));

    const { items } = bodyOf(await app.olga.get("/providers"));
    expect(items.find(({ name }) => name === "one").tools).toMatchObject([
      { name: odd.name, read: "declared", version: 1, gaps: 0 },
      { name: checked.name, read: "no", version: 2, labels: 1, rules: 1, gaps: 2 },
    ]);
    const path = `/providers/one/tools/${checked.name}`;
    const detail = bodyOf(await app.olga.get(path));
    expect(detail.checklist.fields).toMatchObject([
      { pointer: "/account", required: true },
      { pointer: "/amount", confirm: true },
      { pointer: "/ledger", required: false },
      { pointer: "/memo", rules: ["memo"] },
    ]);
    expect(detail.changes).toEqual([{ kind: "label_added", pointer: "/amount", text: "[confirm]" }]);
    expect(bodyOf(await app.olga.get(`${path}?version=1`))).toMatchObject({ definition: unlabelled, previous: null });
    expect(bodyOf(await app.olga.get(`/providers/one/tools/${encodeURIComponent(odd.name)}`)).definition).toEqual(odd);
    bodyOf(await app.olga.get(`${path}?version=3`), 404);
    bodyOf(await app.olga.get(`${path}?version=x`), 422);

    await importTools("one", []);
    const retired = { acceptedBy: "admin@example.com", retiredAt: expect.any(String) };
    const { versions } = bodyOf(await app.olga.get(path));
    expect(versions).toMatchObject([retired, retired]);
    expect(versions[1].retiredAt).toBe(versions[0].acceptedAt);
  });

  test("the gap report is a Markdown file", async () => {
    await importTools("gappy", [{ ...plain, description: "Pay. [confrim] [required] The invoice is due" }, finder]);
    const reply = await app.audrey.get("/providers/gappy/gap-report");
    expect(reply.headers.get("content-disposition")).toContain("gap-report-gappy.md");
    for (const words of ["1 of 2", "`[confrim]`", "`The invoice is due`", "`pay_supplier`: `/memo`", "No effects"]) {
      expect(bodyOf(reply)).toContain(words);
    }
    const { items } = bodyOf(await app.audrey.get("/providers/gappy/gaps"));
    expect(items.map(({ gaps }) => gaps.length)).toEqual([0, 4]);
    for (const path of ["gaps", "gap-report", "tools/any"])
      bodyOf(await app.audrey.get(`/providers/none/${path}`), 404);
  });
});

test("a preview says what an import would do, and the import then does that", async () => {
  await importTools("two", shopTools);
  const open = await submit("two/pay_supplier");
  const list = { tools: [unlabelled, { ...finder, inputSchema: 5 }, { ...finder, name: "new" }], nextCursor: "2" };
  expect(bodyOf(await app.admin.post("/providers/two/import-preview", list))).toEqual({
    base: expect.any(String),
    added: [{ name: "new", changes: [{ kind: "read_only_added" }] }],
    changed: [
      {
        name: checked.name,
        changes: [{ kind: "label_removed", pointer: "/amount", text: "[confirm]" }],
        inForce: checked,
        definition: unlabelled,
      },
    ],
    unchanged: [],
    removed: [{ name: plain.name, open: 1 }],
    invalid: [{ name: finder.name, detail: expect.any(String) }],
    morePages: true,
  });
  expect(await statusOf(open)).toBe("cleared");

  await importTools("two", list);
  expect(await statusOf(open)).toBe("blocked");
  const after = bodyOf(await app.admin.post("/providers/two/import-preview", list));
  expect(after).toMatchObject({ added: [], changed: [], removed: [], unchanged: [checked.name, "new"] });

  bodyOf(await app.admin.post("/providers/two/import-preview", "{"), 400);
  bodyOf(await app.admin.post("/providers/two/import-preview", { name: "x" }), 422);
  bodyOf(await app.admin.post("/providers/no%20spaces/import-preview", []), 422);
});

describe("a proposal", () => {
  test("it shows what it loosens, and takes effect only when accepted", async () => {
    await importTools("three", [checked, finder]);
    await propose("three", [{ ...unlabelled, annotations: { readOnlyHint: true } }, finder]);
    const [proposal, ...others] = await proposalsOf("three");
    expect(others).toEqual([]);
    expect(proposal).toMatchObject({ proposedBy: "bot", inForce: checked });
    expect(proposal.changes.map(({ kind }) => kind)).toEqual(["read_only_added", "label_removed"]);

    const execution = await submit(`three/${checked.name}`);
    expect(execution.status).toBe("pending");
    bodyOf(await app.admin.post("/proposals/accept", { ids: [proposal.id] }));
    expect(await statusOf(execution)).toBe("cleared");
    expect(await proposalsOf("three")).toEqual([]);
    bodyOf(await app.admin.get(`/providers/three/tools/${finder.name}`));
  });

  test("only the text that was shown is accepted, all or none", async () => {
    await propose("four", [checked, finder]);
    const ids = (await proposalsOf("four")).map(({ id }) => id);
    await propose("four", [unlabelled]);
    for (const verb of ["accept", "decline"]) bodyOf(await app.admin.post(`/proposals/${verb}`, { ids }), 409, "stale");
    bodyOf(await app.admin.get("/providers/four/gaps"), 404);

    const current = await proposalsOf("four");
    expect(current).toHaveLength(2);
    bodyOf(await app.admin.post("/proposals/accept", { ids: current.map(({ id }) => id) }));
    expect(bodyOf(await app.admin.get("/providers/four/gaps")).items).toHaveLength(2);
  });

  test.each([
    ["the definition in force", "reverted", "", [checked]],
    ["a definition that is not valid", "broken", "", [{ name: checked.name, inputSchema: 7 }]],
    ["a complete list without it", "dropped", "?complete=true", []],
  ])("its agent takes one back by sending %s", async (_, provider, query, tools) => {
    await importTools(provider, [checked]);
    await propose(provider, [unlabelled]);
    const ids = (await proposalsOf(provider)).map(({ id }) => id);
    await propose(provider, []);
    bodyOf(await app.other.put(`/providers/${provider}/tools${query}`, tools), 202);
    expect(await proposalsOf(provider)).toHaveLength(1);

    bodyOf(await app.bot.put(`/providers/${provider}/tools${query}`, tools), 202);
    bodyOf(await app.admin.post("/proposals/accept", { ids }), 409, "stale");
    expect((await submit(`${provider}/${checked.name}`)).status).toBe("pending");
    const newest = await app.sql(`SELECT kind FROM "LedgerEntry" WHERE subject = '${provider}' ORDER BY seq DESC`);
    expect(newest[0].kind).toBe("tools.withdrawn");
  });

  test("one that is declined changes nothing, and is on the ledger", async () => {
    await importTools("five", [checked]);
    await propose("five", [unlabelled]);
    const [{ id }] = await proposalsOf("five");
    bodyOf(await app.admin.post("/proposals/decline", { ids: [id] }));
    bodyOf(await app.admin.post("/proposals/accept", { ids: [id] }), 409, "stale");
    expect((await submit(`five/${checked.name}`)).status).toBe("pending");
    expect(await app.sql(`SELECT subject FROM "LedgerEntry" WHERE kind = 'tools.declined'`)).toEqual([
      { subject: "five" },
    ]);
    expect(await app.cli(["audit", "verify"])).toMatchObject({ stderr: "", status: 0 });
  });
});

test("agents read none of it, and only an admin decides", async () => {
  for (const path of [
    "/providers",
    "/proposals",
    "/providers/a/gaps",
    "/providers/a/gap-report",
    "/providers/a/tools/b",
  ]) {
    bodyOf(await app.bot.get(path), 403);
    bodyOf(await app.nobody.get(path), 401);
  }
  for (const path of ["/proposals/accept", "/proposals/decline", "/providers/a/import-preview"]) {
    for (const who of [app.bot, app.olga, app.audrey]) bodyOf(await who.post(path, { ids: ["x"] }), 403);
    bodyOf(await app.admin.post(path, { ids: [] }), 422);
  }
});
