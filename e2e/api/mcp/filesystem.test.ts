// The real filesystem server behind the gateway, set up by the examples in docs/guides/mcp.md.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { beforeAll, expect, test } from "vitest";
import { examplesIn, heldIn, textOf, until, useAgentHost } from "../../support/gateway";

const host = useAgentHost();
const [settings, saveRules, serveHttp, useHttpUpstream, ...others] = examplesIn("guides/mcp.md");
let notes: string;
let client: Client;

const asCommand = (example: string) => example.replace(/^paraaf/m, "exec paraaf").replace("/home/anna/notes", notes);
const readList = (reader: Client) =>
  reader.callTool({ name: "read_text_file", arguments: { path: join(notes, "list.txt") } });

beforeAll(async () => {
  notes = join(host.folder, "notes");
  mkdirSync(notes);
  writeFileSync(join(notes, "list.txt"), "Milk and bread");
  const filledIn = settings!
    .replaceAll("/home/anna/notes", notes)
    .replace("http://127.0.0.1:3000", host.paraaf.origin)
    .replace("AGENT_KEY", host.paraaf.bot.key);
  const { command, args, env } = JSON.parse(filledIn).mcpServers.filesystem;
  client = await host.start(command, args, env);
  expect(await host.run(saveRules!)).toMatchObject({ status: 0, stdout: expect.stringContaining("github-call") });
});

test("tools are held back until an admin accepts them, and then appear with no restart", async () => {
  expect((await client.listTools()).tools).toEqual([]);
  expect(textOf(await readList(client))).toContain("held back");

  const announced = new Promise((done) => client.setNotificationHandler(ToolListChangedNotificationSchema, done));
  await host.acceptProposals("filesystem");
  await announced;
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("write_file");
});

test("a read passes, and is recorded", async () => {
  expect(textOf(await readList(client))).toBe("Milk and bread");
  expect(await host.executions("tool=read_text_file")).toMatchObject([{ status: "succeeded" }]);
});

test("a write in the project needs nobody", async () => {
  const path = join(notes, "todo.txt");
  await client.callTool({ name: "write_file", arguments: { path, content: "Buy flour" } });
  expect(readFileSync(path, "utf8")).toBe("Buy flour");
  rmSync(path);
});

test("a write to a hidden file waits, and happens once, at the reviewer's path", async () => {
  const [guessed, chosen] = [join(notes, ".guess"), join(notes, "plan.txt")];
  const write = { name: "write_file", arguments: { path: guessed, content: "Bake on Friday" } };
  const writing = client.callTool(write);
  const waiting = await until(async () => (await host.executions("status=pending"))[0]);
  expect(waiting).toMatchObject({ unknowns: ["/path"], unconfirmed: ["confirm:filesystem-files"] });
  expect(readdirSync(notes)).toEqual(["list.txt"]);

  await host.decide(waiting.id, { "/path": chosen });
  const result = await writing;
  expect(textOf(result)).toContain(`A person set /path to ${JSON.stringify(chosen)}`);
  expect(result.structuredContent).toMatchObject({ paraaf_note: expect.stringContaining(chosen) });
  expect(readFileSync(chosen, "utf8")).toBe("Bake on Friday");
  expect(existsSync(guessed)).toBe(false);

  rmSync(chosen);
  const again = client.callTool(write);
  const repeat = await until(async () => (await host.executions("status=pending"))[0]);
  expect(repeat.unconfirmed).toContain("confirm:repeat");
  await host.paraaf.admin.post(`/executions/${repeat.id}/reject`, { reason: "Once is enough" });
  expect(heldIn(await again).status).toBe("rejected");
  expect(readdirSync(notes)).toEqual(["list.txt"]);
});

test("it serves HTTP, and takes an HTTP upstream", async () => {
  const { output } = host.spawn(asCommand(serveHttp!).replaceAll("8931", "0"));
  const url = await until(() => /http:\S+\/mcp/.exec(output.stderr)?.[0]);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(textOf(await readList(await host.connect(new StreamableHTTPClientTransport(new URL(url)))))).toContain("Milk");

  const outer = await host.start("sh", ["-c", asCommand(useHttpUpstream!)], { UPSTREAM_URL: url });
  await host.acceptProposals("remote");
  expect(textOf(await readList(outer))).toBe("Milk and bread");
  expect(await host.executions("tool=remote/read_text_file")).toHaveLength(1);
  // modern.test.ts runs the last one.
  expect(others).toEqual([expect.stringContaining("paraaf mcp-login")]);
});
