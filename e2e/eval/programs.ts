import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findOnPath } from "@/lib/tooling/project.js";

const LLAMA_CPP = "Install llama.cpp (https://github.com/ggml-org/llama.cpp)";
const CURES = {
  hf: 'Install it with "pip install huggingface_hub"',
  "llama-server": LLAMA_CPP,
  "llama-quantize": LLAMA_CPP,
  "convert_hf_to_gguf.py": "It is in llama.cpp's source, and needs the Python packages of its requirements.txt",
};
export type Program = keyof typeof CURES;

export function findProgram(name: Program): string {
  const source = process.env.PARAAF_LLAMA_CPP;
  const inSource = source ? [join(source, name), join(source, "build/bin", name)] : [];
  const found = inSource.find((path) => existsSync(path)) ?? findOnPath(name);
  if (found) return found;
  const where = name === "hf" ? "on PATH" : "on PATH or in the folder PARAAF_LLAMA_CPP";
  throw new Error(`${name} is not ${where}. ${CURES[name]}. Or give a running server with --base-url.`);
}

const LONGEST_PREPARATION_MS = 30 * 60_000;

/** Gives what it printed. */
export function runProgram(what: string, command: string, args: string[]): string {
  console.log(`${what}…`);
  const options = { encoding: "utf8", timeout: LONGEST_PREPARATION_MS, maxBuffer: 2 ** 26 } as const;
  const { status, stdout, stderr, error } = spawnSync(command, args, options);
  if (status === 0) return stdout.trim();
  throw new Error(`${what} failed. ${error?.message ?? stderr.trim().slice(-600)}`);
}
