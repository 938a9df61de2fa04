import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { loadTools } from "../logs/load-tools";
import { readLog } from "../logs/read-log";
import type { ToolSet } from "../logs/tool-set";
import { checkEntry } from "./check-entry";
import { describeCall, jsonLine } from "./describe-call";
import { InputError } from "./input-error";
import { loadRules } from "./load-rules";
import { openFile, type Input } from "./open-file";
import { printable } from "./printable";
import { Progress } from "./progress";
import { Totals } from "./totals";

export interface CheckOptions {
  rules?: string;
  tools?: string;
  json?: boolean;
}

interface Streams {
  stdin: AsyncIterable<Buffer>;
  stdout: Writable;
  stderr: Writable;
}

async function checkAll(
  input: Input,
  rules: RuleSet,
  tools: ToolSet,
  json: boolean,
  streams: Streams,
): Promise<Totals> {
  const totals = new Totals();
  const progress = new Progress(streams.stderr, input.size);
  let bytes = 0;

  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of input.chunks) {
      bytes += chunk.length;
      yield chunk;
    }
  }
  async function* output(): AsyncGenerator<string> {
    for await (const batch of readLog(counted(), tools)) {
      for (const logged of batch) {
        const result = checkEntry(logged, rules);
        totals.add(result);
        progress.hide();
        yield json ? jsonLine(result) : describeCall(result);
        progress.show(bytes, totals.entries);
      }
    }
    progress.hide();
    if (!json) yield totals.describe();
  }

  try {
    await pipeline(output, streams.stdout, { end: false });
  } catch (error) {
    // The reader has seen enough, as `head` does.
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  } finally {
    progress.hide();
  }
  return totals;
}

/** Judges every call of a file, and returns the exit code. */
export async function runCheck(file: string, options: CheckOptions, streams: Streams): Promise<number> {
  const complain = (text: string): void => void streams.stderr.write(`${printable(text)}\n`);
  const name = file === "-" ? "standard input" : file;
  let reading = options.rules;
  try {
    const rules = await loadRules(options.rules);
    reading = options.tools;
    const tools = await loadTools(options.tools);
    reading = name;
    const input = file === "-" ? { chunks: streams.stdin, size: null } : await openFile(file);
    const totals = await checkAll(input, rules, tools, options.json === true, streams);
    if (totals.entries === 0) complain(`There are no calls in ${name}.`);
    return totals.unread > 0 ? 2 : 0;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(`Cannot use ${reading}. ${error.message}`);
    for (const fault of error.faults) complain(`  ${fault}`);
    return 2;
  }
}
