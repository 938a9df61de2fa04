import type { Command } from "commander";
import type { InputOptions } from "./check/with-inputs";

export function registerSuggest(program: Command): void {
  program
    .command("suggest")
    .description("print a first draft of the rules from logged calls, with no server and no model")
    .argument("<log>", "any log that check reads; - reads stdin")
    .option("--tools <file>", "tool definitions, for a log that has none or lacks some")
    .option("--rules <file>", "the rules that you have, so that only additions are printed")
    .action(async (file: string, options: InputOptions) => {
      const { runSuggest } = await import("./suggest/run-suggest");
      process.exitCode = await runSuggest(file, options, process);
    });
}
