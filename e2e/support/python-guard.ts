// The Python SDK behind the JavaScript SDK's interface, so that one list of scenarios tests both.
import { execFileSync, spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import type { GuardedTool, GuardOptions, Tool } from "@/lib/sdk/index";

/** "sync" or "async" where the scenarios run in Python. */
export const PYTHON_MODE = process.env.PARAAF_TEST_PYTHON_MODE ?? "";

const PYTHON = process.env.PARAAF_TEST_PYTHON ?? "";
const DRIVER = [resolve(import.meta.dirname, "../../lib/sdk-python/tests/driver.py"), PYTHON_MODE];

const functions: ((...args: never[]) => unknown)[] = [];
const clients = new Map<object, number>();
let driver: ReturnType<typeof startDriver> | undefined;

/** A function stays here, and Python calls it by its number. */
const lineOf = (message: object) =>
  `${JSON.stringify(message, (_, value) => (typeof value === "function" ? { function: functions.push(value) - 1 } : value))}\n`;

function startDriver() {
  const child = spawn(PYTHON, DRIVER, { stdio: ["pipe", "pipe", "inherit"] });
  createInterface({ input: child.stdout }).on("line", async (line) => {
    const { id, function: number, args } = JSON.parse(line);
    const reply = await (async () => functions[number]!(...(args as never[])))().then(
      (value) => ({ value }),
      (error) => ({ error: error.message }),
    );
    child.stdin.write(lineOf({ id, ...reply }));
  });
  return child;
}

export function pythonGuard(tool: Tool<never, unknown>, options: GuardOptions, settings: object): GuardedTool<unknown> {
  if (!clients.has(settings)) clients.set(settings, clients.size);
  const guard = { tool, options: { ...options, client: { ...settings, number: clients.get(settings) } } };
  const request =
    (method: string) =>
    (subject: unknown, { input, ...context }: Record<string, unknown> = {}) =>
      new Promise<never>((done, fail) => {
        (driver ??= startDriver()).stdin.write(lineOf({ ...guard, method, subject, context, done, fail }));
      });
  return {
    get definition() {
      return JSON.parse(execFileSync(PYTHON, [DRIVER[0]!, "definition", lineOf(guard)], { encoding: "utf8" }));
    },
    call: request("call"),
    resume: request("resume"),
  };
}
