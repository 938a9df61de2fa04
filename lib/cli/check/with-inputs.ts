import type { Writable } from "node:stream";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { loadTools } from "../logs/load-tools";
import type { ToolSet } from "../logs/tool-set";
import { InputError } from "./input-error";
import { loadRules } from "./load-rules";
import { openFile, type Input } from "./open-file";
import { printable } from "./printable";

export interface InputOptions {
  rules?: string;
  tools?: string;
}

export interface Streams {
  stdin: AsyncIterable<Buffer>;
  stdout: Writable;
  stderr: Writable;
}

export interface Inputs {
  log: Input;
  /** The log, as a message names it. */
  name: string;
  rules: RuleSet;
  tools: ToolSet;
  complain: (text: string) => void;
}

/** Opens a log with its rules and tools for `work`, and gives its exit code; or 2, if one of them cannot be used. */
export async function withInputs(
  file: string,
  options: InputOptions,
  streams: Streams,
  work: (inputs: Inputs) => Promise<number>,
): Promise<number> {
  const complain = (text: string): void => void streams.stderr.write(`${printable(text)}\n`);
  const name = file === "-" ? "standard input" : file;
  let reading = options.rules;
  try {
    const rules = await loadRules(options.rules);
    reading = options.tools;
    const tools = await loadTools(options.tools);
    reading = name;
    const log = file === "-" ? { chunks: streams.stdin, size: null } : await openFile(file);
    return await work({ log, name, rules, tools, complain });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(`Cannot use ${reading}. ${error.message}`);
    for (const fault of error.faults) complain(`  ${fault}`);
    return 2;
  }
}
