import type { Command } from "commander";
import { addWaitingOptions } from "./agent-options";
import { addModelOptions, exitWith } from "./agent/model-options";
import type { ChatOptions } from "./agent/run-bank-chat";

export function registerChat(program: Command): void {
  const chat = program
    .command("chat")
    .description("talk to the example bank through any model; needs PARAAF_URL and PARAAF_API_KEY")
    .usage("--base-url URL --model M [options]");
  addWaitingOptions(addModelOptions(chat), 600).action((options: ChatOptions) =>
    exitWith(async () => (await import("./agent/run-bank-chat")).runBankChat(options)),
  );
}
