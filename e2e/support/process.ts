import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

export { freePort } from "../../lib/tooling/free-port.js";

export const BIN = resolve(import.meta.dirname, "../../dist/paraaf.js");

export type Environment = Record<string, string>;

/** A developer's own settings must never point a test at their real data. */
function cleanEnvironment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(PARAAF_|DATABASE_URL$|PORT$|HOST$|NODE_ENV$)/.test(name),
  );
  return Object.fromEntries(inherited) as NodeJS.ProcessEnv;
}

export function spawnParaaf(args: string[], env: Environment = {}, bin = BIN) {
  const child = spawn(process.execPath, [bin, ...args], { env: { ...cleanEnvironment(), ...env } });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  child.stdin.on("error", () => undefined);
  const killChild = () => child.kill("SIGKILL");
  process.once("exit", killChild);
  const closed = once(child, "close").then(([status]) => {
    process.off("exit", killChild);
    return status as number | null;
  });
  return { child, output, closed };
}

/** Runs the built command line to its end. */
export async function runParaaf(
  args: string[],
  { env, input = "" }: { env?: Environment; input?: string | Buffer } = {},
) {
  const { child, output, closed } = spawnParaaf(args, env);
  child.stdin.end(input);
  const status = await closed;
  return { status, ...output };
}

/** Starts `paraaf serve`, and waits until it says where it is. */
export async function serveParaaf(env: Environment, bin = BIN) {
  const server = spawnParaaf(["serve"], env, bin);
  await new Promise((ready, fail) => {
    server.child.stdout.on("data", () => server.output.stdout.includes("Paraaf is at") && ready(null));
    void server.closed.then(() => fail(new Error(`paraaf serve ended: ${server.output.stderr}`)));
  });
  return server;
}
