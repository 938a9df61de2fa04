import type { Command } from "commander";
import type { CheckOptions } from "./check/run-check";

export function registerCheck(program: Command): void {
  program
    .command("check")
    .description("judge logged calls, with no server or database")
    .argument(
      "<file>",
      "calls, conversations, traces or a Claude Code transcript, as JSON or JSON Lines; - reads stdin",
    )
    .option("--rules <file>", "apply this rules document")
    .option("--tools <file>", "tool definitions, for a log that has none")
    .option("--json", "print one line of JSON for each call")
    .action(async (file: string, options: CheckOptions) => {
      const { runCheck } = await import("./check/run-check");
      process.exitCode = await runCheck(file, options, process);
    });
}
