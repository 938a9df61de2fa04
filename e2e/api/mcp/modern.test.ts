// MCP 2026-07-28 on either side of the gateway, and an upstream that wants OAuth.
import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bodyOf, holderOf } from "../../support/caller";
import { examplesIn, heldIn, POST_OFFICE, textOf, until, useAgentHost } from "../../support/gateway";
import { startOAuthUpstream } from "../../support/oauth-upstream";
import { depot } from "./depot.js";

const host = useAgentHost();
const clients: Client[] = [];
afterAll(() => Promise.all(clients.map((client) => client.close())));

async function connect(transport, fillIn?, elicitation = {}) {
  const capabilities = fillIn ? { elicitation } : {};
  const versionNegotiation = { mode: { pin: "2026-07-28" } };
  const client = new Client({ name: "test", version: "1" }, { capabilities, versionNegotiation });
  if (fillIn) client.setRequestHandler("elicitation/create", fillIn);
  clients.push(client);
  await client.connect(transport);
  return client;
}

async function serve(flags: string, env = {}) {
  const { output } = host.spawn(`exec paraaf mcp --port 0 --wait 0 ${flags}`, env);
  const url = new URL(await until(() => /http:\S+\/mcp/.exec(output.stderr)?.[0]));
  const over = (conversation?: string) =>
    new StreamableHTTPClientTransport(url, {
      requestInit: { headers: conversation ? { "Paraaf-Conversation": conversation } : {} },
    });
  return { over, output };
}

const call = (client, name: string, args = {}) => client.callTool({ name, arguments: args });
const send = (client: Client, to: string) => call(client, "send_parcel", { to });
const sentTo = async (client: Client, to: string) =>
  JSON.parse(textOf(await call(client, "sent"))).parcels.filter((parcel: string) => parcel.includes(to)).length;
const saveRules = async (rules: object[]) => bodyOf(await host.paraaf.admin.put("/rules", { rules }));
const WAIVE_INTENT = { id: "no-intent", tool: "post/*", waive: ["intent:action", "intent:timing"] };

describe("a pinned client", () => {
  let over;
  beforeAll(async () => {
    ({ over } = await serve(`--provider post -- "${POST_OFFICE.join('" "')}"`));
    await saveRules([WAIVE_INTENT]);
  });

  test("hears over HTTP that tools were accepted, and reads a resource", async () => {
    const client = await connect(over());
    const changed = new Promise((hear) => client.setNotificationHandler("notifications/tools/list_changed", hear));
    await client.listen({ toolsListChanged: true });
    expect((await client.listTools()).tools).toEqual([]);
    await host.acceptProposals("post");
    await changed;
    expect((await client.listTools()).tools).toContainEqual(expect.objectContaining({ name: "send_parcel" }));
    expect((await client.readResource({ uri: "post://rates" })).contents).toMatchObject([{ text: "7 euro" }]);
  });

  test("has one conversation over stdio, and leaving withdraws its calls", async () => {
    const args = ["mcp", "--provider", "post", "--wait", "0", "--", ...POST_OFFICE];
    const client = await connect(
      new StdioClientTransport({ command: "paraaf", args, env: host.env, stderr: "ignore" }),
    );
    await call(client, "find_address");
    expect((await send(client, "Dorpsstraat 12")).structuredContent).toEqual({ to: "Dorpsstraat 12" });
    const { execution } = heldIn(await send(client, "Dijk 3"));
    await client.close();
    expect((await host.execution(execution)).status).toBe("cancelled");
  });

  test("has its results as a source only in the conversation that it names", async () => {
    const [anna, annaAgain, bram, nameless] = await Promise.all(
      ["anna", "anna", "bram", undefined].map((name) => connect(over(name))),
    );
    await Promise.all([call(anna, "find_address"), call(nameless, "find_address")]);
    expect(heldIn(await send(bram, "Dorpsstraat 12")).status).toBe("pending");
    expect(heldIn(await send(nameless, "Dorpsstraat 12")).status).toBe("pending");
    expect((await send(annaAgain, "Dorpsstraat 12")).structuredContent).toEqual({ to: "Dorpsstraat 12" });
  });

  test("that names no conversation is held, and its retry runs once", async () => {
    const client = await connect(over());
    await host.decide(heldIn(await send(client, "Molenweg 1")).execution, { "/to": "Molenweg 2" });
    expect(textOf(await send(client, "Molenweg 1"))).toContain('A person set /to to "Molenweg 2"');
    expect([await sentTo(client, "Molenweg 1"), await sentTo(client, "Molenweg 2")]).toEqual([0, 1]);
  });

  test("shows a form again once it was dismissed, but not once it was declined", async () => {
    const replies = [{ action: "cancel" }, { action: "decline" }, { action: "accept", content: { to: "Markt 8" } }];
    const client = await connect(over("anna"), () => replies.shift());
    for (const left of [2, 1, 1]) {
      expect(heldIn(await send(client, "Guess 1")).status).toBe("pending");
      expect(replies).toHaveLength(left);
    }
    expect(textOf(await send(client, "Guess 2"))).toContain('the call ran with /to = "Markt 8"');
    expect(await sentTo(client, "Markt 8")).toBe(1);
  });

  test("cannot carry the reply to one call's form over to another call", async () => {
    const client = await connect(over("anna"), () => ({ action: "decline" }));
    const ask = (to: string, more = {}) =>
      client.callTool({ name: "send_parcel", arguments: { to }, ...more }, { allowInputRequired: true });
    const [key] = Object.keys((await ask("Guess 3")).inputRequests);
    const inputResponses = { [key]: { action: "accept", content: { to: "Gracht 5" } } };
    await ask("Guess 4");
    expect(await ask("Guess 4", { inputResponses })).toHaveProperty("inputRequests");
    expect(await sentTo(client, "Gracht 5")).toBe(0);
    expect((await ask("Guess 3", { inputResponses })).structuredContent).toMatchObject({ to: "Gracht 5" });
  });

  test("asks for the intent in a form, and then offers the user's page", async () => {
    await saveRules([]);
    const modes: string[] = [];
    async function fillIn({ params }) {
      modes.push(params.mode);
      if (params.mode === "form") {
        return { action: "accept", content: { "intent:action": "send my parcel", "intent:timing": "now" } };
      }
      const holder = holderOf(params.url);
      const { judgement } = bodyOf(await holder.get("/user-form"));
      bodyOf(await holder.post("/user-form/reviews", { judgement, answers: [{ slot: "/to", value: "Vaart 9" }] }));
      return { action: "accept" };
    }
    const result = await send(await connect(over("bram"), fillIn, { form: {}, url: {} }), "Vaart 1");
    expect(modes).toEqual(["form", "url"]);
    expect(result.structuredContent).toMatchObject({ to: "Vaart 9" });
    expect(JSON.stringify(result)).not.toContain("/confirm");
  });
});

test("an older client works with an upstream that speaks 2026-07-28 only", async () => {
  const upstream = [process.execPath, join(import.meta.dirname, "depot.js"), "--stdio"];
  const client = await host.start("paraaf", ["mcp", "--provider", "depot", "--", ...upstream]);
  await host.acceptProposals("depot");
  await client.listTools();
  expect((await call(client, "list_shelves", { region: "north" })).structuredContent).toEqual({ result: ["north-1"] });
  expect((await client.readResource({ uri: "depot://hours" })).contents).toMatchObject([{ text: "9 to 5" }]);
});

describe("an upstream that wants OAuth", () => {
  const LOG_IN = `exec ${examplesIn("guides/mcp.md").at(-1)}`;
  let upstream, env;
  let hasMore = false;
  beforeAll(async () => {
    upstream = await startOAuthUpstream(() => {
      const server = depot();
      if (hasMore) server.registerTool("restock", {}, () => ({ content: [] }));
      return server;
    });
    env = { HOME: host.folder, UPSTREAM_URL: upstream.url };
    return upstream.stop;
  });

  async function beginLogin(line = LOG_IN) {
    const { output, ended } = host.spawn(line, env);
    const address = new URL(await until(() => /^(http:\S+)\n/m.exec(output.stdout)?.[1]));
    return { address, asked: Object.fromEntries(address.searchParams), ended };
  }

  test.each([
    ["needs a login. Run `paraaf mcp-login`", {}],
    ["refuses the token that was given", { PARAAF_UPSTREAM_TOKEN: "stale" }],
  ])("is explained: it %s", async (reason, token) => {
    const { status, stderr } = await host.run('paraaf mcp --provider far --url "$UPSTREAM_URL"', "", {
      ...env,
      ...token,
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining(`answered 401: it ${reason}`)]);
  });

  test("a login hears only its own answer, and says that access was refused", async () => {
    const { asked, ended } = await beginLogin(`${LOG_IN.trim()} --client-id mine --scope all`);
    expect(asked).toMatchObject({ client_id: "mine", scope: "all" });
    expect((await fetch(`${asked.redirect_uri}?code=1&state=other`)).status).toBe(400);
    await fetch(`${asked.redirect_uri}?error=access_denied&state=${asked.state}`);
    expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining("not granted (access_denied)") });
  });

  test("a login is kept private, is renewed, and is never logged", async () => {
    const { address, asked, ended } = await beginLogin();
    expect(asked.scope).toBe("shelves");
    await fetch(address);
    const login = await ended;
    const [, file] = /are in (\S+);/.exec(login.stdout)!;

    const { over, output } = await serve('--provider far --url "$UPSTREAM_URL"', env);
    const client = await connect(over());
    await host.acceptProposals("far");
    const shelves = () => call(client, "list_shelves", { region: "south" });
    expect((await shelves()).structuredContent).toEqual(["south-1"]);
    hasMore = true;
    upstream.notify.toolsChanged();
    await until(() => output.stderr.includes("restock"));

    upstream.access.clear();
    const hours = () => client.readResource({ uri: "depot://hours" });
    expect(await Promise.all([hours(), hours()])).toMatchObject(Array(2).fill({ contents: [{ text: "9 to 5" }] }));
    expect(readFileSync(file, "utf8")).toContain(upstream.issued.at(-1));
    expect([file, dirname(file)].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);

    upstream.access.clear();
    upstream.refresh.clear();
    const refusal = textOf(await shelves());
    expect(refusal).toContain("answered 401: the login has expired");
    const said = JSON.stringify([login, output, refusal]);
    expect(upstream.issued.filter((token) => said.includes(token))).toEqual([]);
  });
});
