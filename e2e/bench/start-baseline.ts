import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { freePort } from "../support/process";
import { until } from "../support/until";

const NEXT = resolve("node_modules/next/dist/bin/next");
const FOLDER = resolve("e2e/bench/baseline");

export async function startBaseline() {
  const data = mkdtempSync(join(tmpdir(), "paraaf-baseline-"));
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1", BASELINE_DATABASE: join(data, "baseline.db") };
  execFileSync(process.execPath, [NEXT, "build", FOLDER], { env });
  const port = await freePort();
  const server = spawn(process.execPath, [NEXT, "start", FOLDER, "-H", "127.0.0.1", "-p", `${port}`], {
    env,
    stdio: "ignore",
  });
  process.once("exit", () => server.kill("SIGKILL"));
  const origin = `http://127.0.0.1:${port}`;
  await until(() => fetch(origin).then(Boolean, () => false));
  return {
    origin,
    async stop() {
      server.kill("SIGKILL");
      await once(server, "exit");
      rmSync(data, { recursive: true });
    },
  };
}
