import type { Command } from "commander";
import type { CheckOptions } from "./check/run-check";

export function registerCheck(program: Command): void {
  program
    .command("check")
    .description("judge logged calls, with no server or database")
    .argument("<file>", "JSON Lines or a JSON array of submissions whose tool is a whole definition; - reads stdin")
    .option("--rules <file>", "apply this rules document")
    .option("--json", "print one line of JSON for each call")
    .action(async (file: string, options: CheckOptions) => {
      const { runCheck } = await import("./check/run-check");
      process.exitCode = await runCheck(file, options, process);
    });
}
