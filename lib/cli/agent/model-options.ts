import { InvalidArgumentError, Option, type Command } from "commander";
import { TEMPLATES, type TemplateName } from "@/lib/harness/model/raw-model";
import { printable } from "../check/printable";

/** The options that the page builder and the chat share. */
export interface ModelOptions {
  baseUrl?: string;
  model?: string;
  raw?: boolean;
  template?: TemplateName;
  steps: number;
  maxTokens: number;
  timeout: number;
  transcript?: string;
}

/** 1 means that the budget was spent, so nothing else may exit with it. */
const WRONG_SETUP = 2;
/** After this long with no reply, Node's fetch gives up by itself. */
const LONGEST_TIMEOUT_SECONDS = 300;

export function countUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

export function addModelOptions(command: Command): Command {
  return command
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : WRONG_SETUP))
    .option("--base-url <url>", "an OpenAI-compatible API; its key, if any, goes in PARAAF_MODEL_API_KEY")
    .option("--model <name>", "the model's name at that API")
    .option("--raw", "use /completions and write the chat template out")
    .addOption(
      new Option("--template <name>", "the template for --raw: qwen, unless given").choices(Object.keys(TEMPLATES)),
    )
    .option("--steps <count>", "the most model calls", countUpTo(1000), 12)
    .option("--max-tokens <count>", "the longest reply", countUpTo(1_000_000), 4096)
    .option("--timeout <seconds>", "how long one model call may take", countUpTo(LONGEST_TIMEOUT_SECONDS), 240)
    .option("--transcript <file>", "save all that was said, as JSON");
}

export async function exitWith(run: () => Promise<number>): Promise<void> {
  // A reader that has gone, such as `head`, must not end the run with a false exit code.
  process.stdout.on("error", () => {});
  try {
    process.exitCode = await run();
  } catch (error) {
    console.error(`paraaf: ${printable(error instanceof Error ? error.message : String(error))}`);
    process.exitCode = WRONG_SETUP;
  }
}
