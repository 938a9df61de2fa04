import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { checkEntry } from "./check-entry";
import { decodeText } from "./decode-text";
import { describeCall, jsonLine } from "./describe-call";
import { InputError } from "./input-error";
import { loadRules } from "./load-rules";
import { openFile, type Input } from "./open-file";
import { printable } from "./printable";
import { Progress } from "./progress";
import { splitEntries } from "./split-entries";
import { Totals } from "./totals";

export interface CheckOptions {
  rules?: string;
  json?: boolean;
}

interface Streams {
  stdin: AsyncIterable<Buffer>;
  stdout: Writable;
  stderr: Writable;
}

async function checkAll(input: Input, rules: RuleSet, json: boolean, streams: Streams): Promise<Totals> {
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
    for await (const entries of splitEntries(decodeText(counted()))) {
      const results = entries.map((entry) => checkEntry(entry, rules));
      for (const result of results) totals.add(result);
      progress.hide();
      yield results.map(json ? jsonLine : describeCall).join("");
      progress.show(bytes, totals.entries);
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
    reading = name;
    const input = file === "-" ? { chunks: streams.stdin, size: null } : await openFile(file);
    const totals = await checkAll(input, rules, options.json === true, streams);
    if (totals.entries === 0) complain(`There are no calls in ${name}.`);
    return totals.unread > 0 ? 2 : 0;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(`Cannot use ${reading}. ${error.message}`);
    for (const fault of error.faults) complain(`  ${fault}`);
    return 2;
  }
}
