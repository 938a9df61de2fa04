#!/usr/bin/env node
import { Command } from "commander";
import { version } from "@/package.json";
import { registerAgent } from "./agent";
import { registerAudit } from "./audit";
import { registerChat } from "./chat";
import { registerCheck } from "./check";
import { registerHook } from "./hook";
import { registerKeys } from "./keys";
import { registerMcp } from "./mcp";
import { registerOperations } from "./operations";
import { registerServe } from "./serve";
import { registerSuggest } from "./suggest";
import { tuneHeap } from "./tune-heap";
import { registerUsers } from "./users";

const COMMANDS = [
  registerServe,
  registerUsers,
  registerKeys,
  registerCheck,
  registerSuggest,
  registerMcp,
  registerHook,
  registerAgent,
  registerChat,
  registerAudit,
  registerOperations,
];

tuneHeap();

const program = new Command("paraaf")
  .description("Approve what AI agents are about to do.")
  .version(version)
  .showHelpAfterError("Add --help for the usage.");
for (const register of COMMANDS) register(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`paraaf: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
