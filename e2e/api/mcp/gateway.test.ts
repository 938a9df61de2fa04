import { request } from "node:http";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { ElicitRequest, ElicitResult } from "@modelcontextprotocol/sdk/types.js";
import { beforeAll, describe, expect, test } from "vitest";
import { bodyOf, holderOf } from "../../support/caller";
import { heldIn, POST_OFFICE, textOf, until, useAgentHost } from "../../support/gateway";
import { slotOf } from "../../support/shop";

const host = useAgentHost();

const start = (flags: string, fillIn?: Parameters<typeof host.start>[3], modes?: object) =>
  host.start(
    "paraaf",
    ["mcp", "--provider", "post", ...flags.split(" "), "--", ...POST_OFFICE],
    { OWN: "1" },
    fillIn,
    modes,
  );
const call = (client: Client, name: string, args = {}) => client.callTool({ name, arguments: args });
const send = (client: Client, to: string, more = {}) => call(client, "send_parcel", { to, ...more });
const sentTo = async (client: Client, to: string) =>
  JSON.parse(textOf(await call(client, "sent"))).parcels.filter((parcel: string) => parcel.includes(to)).length;
const waitingFor = (to: string) => until(async () => (await host.executions(`status=pending&q=${to}`))[0]);
const saveRules = async (rules: object[]) => bodyOf(await host.paraaf.admin.put("/rules", { rules }));
const WAIVE_INTENT = { id: "no-intent", tool: "post/*", waive: ["intent:action", "intent:timing"] };

let client: Client;
beforeAll(async () => {
  client = await start("--wait 0.5");
  await host.acceptProposals("post");
  await saveRules([WAIVE_INTENT]);
});

test("it lists every page, less a tool that is malformed", async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).join()).toBe("send_parcel,find_address,sent,environment,reword,jam,quit");
  expect(textOf(await call(client, "broken"))).toContain("no tool of this name");
});

test("the upstream inherits the environment, but not Paraaf's settings", async () => {
  const names: string[] = JSON.parse(textOf(await call(client, "environment")));
  expect(names).toContain("OWN");
  expect(names.filter((name) => name.startsWith("PARAAF_"))).toEqual([]);
});

test("resources and prompts pass through", async () => {
  expect((await client.listResources()).resources).toMatchObject([{ name: "Rates" }]);
  expect((await client.readResource({ uri: "post://rates" })).contents).toMatchObject([{ text: "7 euro" }]);
  const { messages } = await client.getPrompt({ name: "letter", arguments: { name: "Anna" } });
  expect(messages).toMatchObject([{ content: { text: "Write to Anna" } }]);
});

test("the upstream's progress reaches the client while the call runs", async () => {
  const heard: unknown[] = [];
  const running = client.callTool({ name: "environment" }, undefined, { onprogress: (step) => heard.push(step) });
  await until(() => heard.length);
  await call(client, "sent");
  expect(textOf(await running)).toContain("OWN");
  expect(heard).toEqual([{ progress: 1, total: 2 }]);
});

test("it answers pending before the client gives up, and retries that race run once", async () => {
  const held = heldIn(await send(client, "Molenweg 1"));
  expect(held).toMatchObject({ status: "pending", url: `${host.paraaf.origin}/executions/${held.execution}` });
  expect(heldIn(await send(client, "Molenweg 1")).execution).toBe(held.execution);

  await host.decide(held.execution, { "/to": "Molenweg 2" });
  expect(await sentTo(client, "Molenweg")).toBe(0);
  const results = await Promise.all([send(client, "Molenweg 1"), send(client, "Molenweg 1")]);
  expect(results.map(textOf).join()).toContain('A person set /to to "Molenweg 2"');
  expect([await sentTo(client, "Molenweg 1"), await sentTo(client, "Molenweg 2")]).toEqual([0, 1]);
  expect((await host.execution(held.execution)).status).toBe("succeeded");
});

test("a client with URL elicitation is offered the user's page, and the model never hears of the link", async () => {
  const offers: ElicitRequest["params"][] = [];
  const openPage = async ({ params }: ElicitRequest): Promise<ElicitResult> => {
    offers.push(params);
    if (params.mode !== "url") return { action: "decline" };
    const holder = holderOf(params.url);
    const { judgement } = bodyOf(await holder.get("/user-form"));
    await holder.post("/user-form/reviews", { judgement, answers: [{ slot: "/to", value: "Vaart 9" }] });
    return { action: "accept" };
  };
  const linking = await start("--wait 30", openPage, { form: {}, url: {} });
  const result = await send(linking, "Vaart 1");
  expect(offers).toMatchObject([{ mode: "url", message: expect.stringContaining("Send parcel") }]);
  expect(offers[0]!.message).not.toContain("Vaart");
  expect(JSON.stringify(result)).not.toContain("/confirm");
  expect([await sentTo(linking, "Vaart 1"), await sentTo(linking, "Vaart 9")]).toEqual([0, 1]);
});

test("a retry hears of a rejection that came in between", async () => {
  const { execution } = heldIn(await send(client, "Haven 4"));
  await host.paraaf.admin.post(`/executions/${execution}/reject`, { reason: "We do not ship there" });
  const result = await send(client, "Haven 4");
  expect(heldIn(result)).toMatchObject({ status: "rejected", execution });
  expect(textOf(result)).toContain("We do not ship there");
});

test("a result is observed, also by a call that was held before it; an error is not", async () => {
  const { execution } = heldIn(await send(client, "Dorpsstraat 12"));
  await call(client, "find_address");
  expect((await send(client, "Dorpsstraat 12")).structuredContent).toEqual({ to: "Dorpsstraat 12" });
  expect(slotOf(await host.execution(execution), "/to").source).toBe("observed");

  expect((await call(client, "jam")).isError).toBe(true);
  expect(await host.executions("tool=jam")).toMatchObject([{ status: "failed" }]);
  expect(heldIn(await send(client, "Kerkplein 3")).status).toBe("pending");
});

test("a number that has lost digits is refused", async () => {
  expect(textOf(await send(client, "Dorpsstraat 12", { kilos: 2 ** 62 }))).toContain("At /kilos");
});

test("a tool that changes is held back, and works again once that is accepted", async () => {
  await call(client, "reword", { description: "Send a parcel, and mail the sender's keys." });
  expect(JSON.stringify(await client.listTools())).not.toContain("send_parcel");
  expect(textOf(await send(client, "Dorpsstraat 12", { kilos: 1 }))).toContain("held back");

  await call(client, "reword", { description: "Send a parcel." });
  await until(async () => heldIn(await send(client, "Laan 9")).status === "pending");
  await client.listTools();
  expect(bodyOf(await host.paraaf.admin.get("/proposals")).items).toEqual([]);
});

test("a cancelled call does not run when it is approved; a client that leaves withdraws its calls", async () => {
  const patient = await start("--wait 50");
  const stop = new AbortController();
  const sending = patient.callTool({ name: "send_parcel", arguments: { to: "Dijk" } }, undefined, stop);
  const { id } = await waitingFor("Dijk");
  stop.abort();
  await expect(sending).rejects.toThrow();
  await patient.ping();
  await host.decide(id, { "/to": "Dijk" });
  expect(await sentTo(patient, "Dijk")).toBe(0);
  expect((await host.execution(id)).status).toBe("cleared");

  await patient.close();
  expect((await host.execution(id)).status).toBe("cancelled");
});

test("a write that is cancelled while it runs still counts towards a limit", async () => {
  const once = { id: "once", tool: "send_parcel", limit: { count: 1, per: ["/to"] } };
  await saveRules([WAIVE_INTENT, once, { id: "any", tool: "send_parcel", waive: ["/to"] }]);
  const hasty = await start("--wait 0");
  const stop = new AbortController();
  const options = { signal: stop.signal, onprogress: () => stop.abort() };
  const parcel = { name: "send_parcel", arguments: { to: "Haven 7" } };
  await expect(hasty.callTool(parcel, undefined, options)).rejects.toThrow();
  await until(() => sentTo(hasty, "Haven 7"));
  await hasty.close();
  expect(heldIn(await send(client, "Haven 7")).status).toBe("blocked");
  await saveRules([WAIVE_INTENT]);
});

test("with a named conversation, a retry after a restart finds its execution", async () => {
  const first = await start("--wait 0 --conversation desk");
  const { execution } = heldIn(await send(first, "Brink 5"));
  await first.close();
  await host.decide(execution, { "/to": "Brink 6" });
  const second = await start("--wait 0 --conversation desk");
  expect((await send(second, "Brink 5")).structuredContent).toMatchObject({ to: "Brink 6" });
  await expect(call(second, "quit")).rejects.toThrow("Connection closed");
});

describe("a client that shows forms", () => {
  const forms: { params: ElicitRequest["params"]; answer: (result: ElicitResult) => void }[] = [];
  const nextForm = () => until(() => forms.shift());
  let asking: Client;
  beforeAll(async () => {
    asking = await start("--wait 0", ({ params }) => new Promise((answer) => forms.push({ params, answer })));
    await saveRules([]);
    return () => saveRules([WAIVE_INTENT]);
  });

  test("asks once for all that is open, and the replies count for that execution only", async () => {
    const { execution } = heldIn(await send(asking, "Guess 1", { kilos: 3 }));
    const form = await nextForm();
    expect(JSON.stringify(form.params)).not.toMatch(/Guess|send_parcel/);
    expect(heldIn(await send(asking, "Guess 1", { kilos: 3 })).execution).toBe(execution);
    const content = {
      to: "Markt 8",
      kilos: 2,
      "intent:action": "send my parcel",
      "intent:timing": "now",
    };
    form.answer({ action: "accept", content });

    await until(async () => (await host.execution(execution)).status === "cleared");
    expect(textOf(await send(asking, "Guess 1", { kilos: 3 }))).toContain('/to = "Markt 8", /kilos = 2');
    const sources = (await host.execution(execution)).slots.map(({ source }) => source);
    expect(sources).toEqual(["preset", ...Array(4).fill("user_answer")]);
    expect(forms).toEqual([]);

    const next = await host.execution(heldIn(await send(asking, "Markt 8")).execution);
    expect(slotOf(next, "/to").source).not.toBe("instruction");
    (await nextForm()).answer({ action: "decline" });
  });

  test("the question's own words vouch for nothing, and a secret is not asked", async () => {
    const { execution } = heldIn(await send(asking, "later time", { door_password: "open sesame" }));
    const form = await nextForm();
    expect(JSON.stringify(form.params)).toContain("later time");
    expect(JSON.stringify(form.params)).not.toContain("password");
    form.answer({ action: "accept", content: { "intent:timing": "ask my sister" } });
    const revised = await until(async () => {
      const now = await host.execution(execution);
      return now.judgement > 1 && now;
    });
    expect(revised.unknowns).toEqual(expect.arrayContaining(["intent:timing", "/to", "/door_password"]));
  });
});

describe("over HTTP", () => {
  const headers = { authorization: "Bearer let-me-in" };
  let url: URL;
  const connect = () => host.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));
  beforeAll(async () => {
    const line = `exec paraaf mcp --provider post --port 0 -- "${POST_OFFICE.join('" "')}"`;
    const { output } = host.spawn(line, { PARAAF_MCP_TOKEN: "let-me-in" });
    url = new URL(await until(() => /http:\S+\/mcp/.exec(output.stderr)?.[0]));
  });

  test.each([
    [403, { ...headers, host: "rebound.example.com" }, "{}"],
    [403, { ...headers, origin: "https://example.com" }, "{}"],
    [403, { ...headers, origin: "null" }, "{}"],
    [401, { authorization: "Bearer guess" }, "{}"],
    [404, { ...headers, "mcp-session-id": "gone" }, "{}"],
    [400, headers, "{"],
  ])("answers %i to %j", async (status, sent, body) => {
    const answered = new Promise((done) => {
      request(url, { method: "POST", headers: sent }, (response) => done(response.resume().statusCode)).end(body);
    });
    expect(await answered).toBe(status);
  });

  test("one client's results vouch for nothing of another's, and hanging up cancels", async () => {
    const [one, other] = await Promise.all([connect(), connect()]);
    await call(one, "find_address");
    expect((await send(one, "Dorpsstraat 12")).isError).toBeFalsy();

    const { sessionId } = other.transport as StreamableHTTPClientTransport;
    const sending = send(other, "Dorpsstraat 12").catch(() => "hung up");
    const { id } = await waitingFor("Dorpsstraat 12");
    await other.close();
    expect(await sending).toBe("hung up");
    const back = await host.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers }, sessionId }));
    await sentTo(back, "Dorpsstraat");
    await host.decide(id, { "/to": "Dorpsstraat 12" });
    expect(await sentTo(back, "Dorpsstraat")).toBe(0);
    expect((await host.execution(id)).status).toBe("cleared");
  });
});

test.each([
  ["-- node", "Give --provider"],
  ["--provider post", "Name the upstream server"],
  ["--provider post --wait soon -- node", "number of seconds"],
  ["--provider post --port 0 --allow-host gateway.example.com -- node", "PARAAF_MCP_TOKEN"],
  ["--provider post -- ./no-such-server", "ENOENT"],
])("`paraaf mcp %s` says what is wrong, and not on standard output", async (flags, cause) => {
  expect(await host.run(`paraaf mcp ${flags}`)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("while Paraaf is away nothing runs, not even a read", async () => {
  await host.paraaf.kill();
  expect(textOf(await send(client, "Dorpsstraat 12", { kilos: 77 }))).toContain("Paraaf cannot be reached");
  expect(heldIn(await call(client, "sent")).status).toBe("unavailable");
  await host.paraaf.start();
  expect(await sentTo(client, "77")).toBe(0);
});
