import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../support/process";
import { findProgram } from "./programs";

const LONGEST_START_MS = 180_000;

/** Starts llama.cpp on loopback until this process ends, and gives its address. */
export async function serveWeights(file: string, threads: number | undefined): Promise<string> {
  const port = await freePort();
  const flags = {
    "--model": file,
    "--host": "127.0.0.1",
    "--port": port,
    "--ctx-size": 8192,
    "--parallel": 1,
    "--seed": 1,
    "--cache-ram": 2048,
    // Most of a call is copied from the prompt, so guessing ahead from it saves time on a CPU.
    "--spec-type": "ngram-simple",
    "--spec-ngram-simple-size-n": 3,
    "--spec-ngram-simple-size-m": 6,
    ...(threads && { "--threads": threads }),
  };
  const server = spawn(findProgram("llama-server"), Object.entries(flags).flat().map(String), {
    stdio: ["ignore", "ignore", "pipe"],
  });
  process.once("exit", () => server.kill("SIGKILL"));
  let said = "";
  let hasEnded = false;
  server.stderr.setEncoding("utf8").on("data", (text: string) => (said = (said + text).slice(-600)));
  server.on("error", ({ message }) => (said = message)).on("close", () => (hasEnded = true));

  const origin = `http://127.0.0.1:${port}`;
  for (const deadline = Date.now() + LONGEST_START_MS; !hasEnded && Date.now() < deadline; await sleep(200)) {
    const health = await fetch(`${origin}/health`).catch(() => null);
    if (health?.ok) return `${origin}/v1`;
  }
  throw new Error(`llama-server did not start with ${file}. ${said.trim()}`);
}
