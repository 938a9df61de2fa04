// What the tests of the gateway and the hook share: a server, MCP clients, and the examples in the manual.
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ElicitRequestSchema, type ElicitRequest, type ElicitResult } from "@modelcontextprotocol/sdk/types.js";
import { afterAll, beforeAll, vi } from "vitest";
import type { Execution } from "@/lib/contract/execution";
import { bodyOf } from "./caller";
import { startParaaf, type Paraaf } from "./paraaf";
import { BIN, type Environment } from "./process";
import { review } from "./shop";

const ROOT = resolve(import.meta.dirname, "../..");
export const POST_OFFICE = [process.execPath, join(ROOT, "e2e/api/mcp/post-office.js")];

export const until = <T>(check: () => T | Promise<T>) => vi.waitUntil(check, { timeout: 30_000 });

export function examplesIn(page: string) {
  const text = readFileSync(join(ROOT, "docs", page), "utf8");
  return [...text.matchAll(/^```\w+\n(.*?)^```$/gms)].map(([, code]) => code!);
}

export const textOf = (result: object) =>
  (result as { content: { text: string }[] }).content.map(({ text }) => text).join("\n");

/** What the model is told of a call that did not run. */
export const heldIn = (result: object) => JSON.parse(textOf(result)).paraaf;

type FillIn = (request: ElicitRequest) => ElicitResult | Promise<ElicitResult>;

/** Starts a server for this test file, and a folder in which `paraaf` is on the path. */
export function useAgentHost() {
  const clients: Client[] = [];
  const children: ChildProcess[] = [];
  const host = {
    paraaf: null as unknown as Paraaf<"bot" | "root">,
    folder: "",
    env: {} as Environment,

    async connect(transport: Transport, fillIn?: FillIn, elicitation = {}) {
      const client = new Client({ name: "test", version: "1" }, { capabilities: fillIn ? { elicitation } : {} });
      if (fillIn) client.setRequestHandler(ElicitRequestSchema, fillIn);
      clients.push(client);
      await client.connect(transport);
      return client;
    },

    start: (command: string, args: string[], env: Environment = {}, fillIn?: FillIn, modes?: object) =>
      host.connect(
        new StdioClientTransport({ command, args, env: { ...host.env, ...env }, stderr: "ignore" }),
        fillIn,
        modes,
      ),

    /** A shell line that goes on running. */
    spawn(line: string, env: Environment = {}) {
      const child = spawn("sh", ["-c", line], { env: { ...host.env, ...env } as NodeJS.ProcessEnv });
      const output = { stdout: "", stderr: "" };
      child.stdout.on("data", (bytes) => (output.stdout += bytes));
      child.stderr.on("data", (bytes) => (output.stderr += bytes));
      child.stdin.on("error", () => undefined);
      children.push(child);
      return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
    },

    run(line: string, input = "", env: Environment = {}) {
      const { child, ended } = host.spawn(line, env);
      child.stdin.end(input);
      return ended;
    },

    async acceptProposals(provider: string) {
      const ids = await until(async () => {
        const { items } = bodyOf(await host.paraaf.admin.get("/proposals"));
        const own = items.filter((item: { provider: string }) => item.provider === provider);
        return own.length > 0 && own.map(({ id }: { id: string }) => id);
      });
      bodyOf(await host.paraaf.admin.post("/proposals/accept", { ids }));
    },

    execution: async (id: string): Promise<Execution> => bodyOf(await host.paraaf.admin.get(`/executions/${id}`)),

    executions: async (query: string): Promise<Execution[]> =>
      bodyOf(await host.paraaf.admin.get(`/executions?${query}`)).items,

    /** Gives these answers, and approves whatever waits for that. */
    async decide(id: string, answer: Record<string, unknown> = {}) {
      const execution = await host.execution(id);
      return bodyOf(await review(host.paraaf.admin, execution, { answer, approve: execution.unconfirmed }));
    },
  };
  beforeAll(async () => {
    host.paraaf = await startParaaf({ keys: { bot: "agent", root: "admin" } });
    host.folder = realpathSync(mkdtempSync(join(tmpdir(), "paraaf-agent-")));
    writeFileSync(join(host.folder, "paraaf"), `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`, {
      mode: 0o755,
    });
    host.env = {
      PATH: [host.folder, join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter),
      PARAAF_URL: host.paraaf.origin,
      PARAAF_API_KEY: host.paraaf.bot.key,
      ADMIN_KEY: host.paraaf.root.key,
    };
  });
  afterAll(async () => {
    await Promise.all(clients.map((client) => client.close()));
    for (const child of children) child.kill();
    await host.paraaf?.stop();
    rmSync(host.folder, { recursive: true, force: true });
  });
  return host;
}
