import { pipeline } from "node:stream/promises";
import type { RuleWarning } from "@/lib/contract/checklist";
import type { Tool } from "@/lib/core/facts";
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

/** A log may call only some of the tools, so a name counts as a slip only against the list of `--tools`. */
async function slipsIn({ rules, tools }: Inputs, called: Tool[]): Promise<RuleWarning[]> {
  if (rules.rules.length === 0) return [];
  const { lintExpressions, lintRules } = await import("@/lib/core/rules/lint-rules");
  if (tools.size === 0) return lintExpressions(rules, called);
  const listed = [...tools.values()].flatMap((definition) =>
    "detail" in definition ? [] : { provider: null, definition },
  );
  return lintRules(rules, [...listed, ...called]);
}

/** Judges every call of a file, and returns the exit code. */
export function runCheck(file: string, options: CheckOptions, streams: Streams): Promise<number> {
  return withInputs(file, options, streams, async (inputs) => {
    const { name, complain } = inputs;
    const totals = await checkAll(inputs, options.json === true, streams);
    if (totals.entries === 0) complain(`There are no calls in ${name}.`);
    for (const { line, detail } of await slipsIn(inputs, totals.tools)) complain(`The rules, line ${line}: ${detail}`);
    if (totals.unread > 0) return 2;
    return totals.unexpected > 0 ? 1 : 0;
  });
}
