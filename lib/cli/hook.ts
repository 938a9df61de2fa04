import type { Command } from "commander";
import { addWaitingOptions, type WaitingOptions } from "./agent-options";
import { BLOCK, failClosed } from "./hook/fail-closed";

interface HookOptions extends WaitingOptions {
  printTools?: boolean;
  printRules?: boolean;
}

async function hook(options: HookOptions): Promise<void> {
  if (options.printTools || options.printRules) {
    const { builtInRules, builtInTools } = await import("./hook/built-in");
    process.stdout.write(options.printTools ? builtInTools() : builtInRules());
    return;
  }
  // The import is inside the net, too: a broken install must not let a tool run.
  await failClosed(options.wait, async (deadline) => (await import("./hook/run-hook")).runHook(options, deadline));
}

export function registerHook(program: Command): void {
  const command = program
    .command("hook")
    .description("judge Claude Code's tool calls, as its hook; needs PARAAF_URL and PARAAF_API_KEY")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BLOCK));
  addWaitingOptions(command)
    .option("--print-tools", "print definitions of the shell and file tools, and stop")
    .option("--print-rules", "print starter rules for those tools, and stop")
    .action(hook);
}
