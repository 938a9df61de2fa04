import { pipeline } from "node:stream/promises";
import { readLog } from "../logs/read-log";
import { checkEntry } from "./check-entry";
import { describeCall, jsonLine } from "./describe-call";
import { Progress } from "./progress";
import { Totals } from "./totals";
import { withInputs, type InputOptions, type Inputs, type Streams } from "./with-inputs";

export interface CheckOptions extends InputOptions {
  json?: boolean;
}

async function checkAll({ log, rules, tools }: Inputs, json: boolean, streams: Streams): Promise<Totals> {
  const totals = new Totals();
  const progress = new Progress(streams.stderr, log.size);
  let bytes = 0;

  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of log.chunks) {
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
export function runCheck(file: string, options: CheckOptions, streams: Streams): Promise<number> {
  return withInputs(file, options, streams, async (inputs) => {
    const { name, rules, complain } = inputs;
    const totals = await checkAll(inputs, options.json === true, streams);
    if (totals.entries === 0) complain(`There are no calls in ${name}.`);
    if (rules.rules.length > 0) {
      const { lintExpressions } = await import("@/lib/core/rules/lint-rules");
      for (const { line, detail } of lintExpressions(rules, totals.tools))
        complain(`The rules, line ${line}: ${detail}`);
    }
    if (totals.unread > 0) return 2;
    return totals.unexpected > 0 ? 1 : 0;
  });
}
