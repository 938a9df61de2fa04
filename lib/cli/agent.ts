import type { Command } from "commander";
import { collect } from "./agent-options";
import { addModelOptions, exitWith } from "./agent/model-options";
import type { AgentOptions } from "./agent/run-agent";

export function registerAgent(program: Command): void {
  const agent = program
    .command("agent")
    .description("build a web page with any model, with every step through the gate")
    .usage("--base-url URL --model M --dir DIR --task TEXT [--require TEXT]...")
    .option("--dir <folder>", "the only folder that it writes in")
    .option("--task <text>", "what to build")
    .option("--taak <text>", "the same as --task")
    .option("--require <text>", "a text that the page must contain exactly; repeatable", collect)
    .option("--eis <text>", "the same as --require", collect);
  addModelOptions(agent)
    .option("--no-example", "leave out the worked example")
    .option("--no-prefill", "with --raw: do not start the model's replies for it")
    .option("--ladder", "run the task with each aid on and off")
    .option("--print-tools", "print the tools for an admin to import, and stop")
    .option("--print-rules", "print the rules for an admin to add, and stop")
    .action((options: AgentOptions) => exitWith(async () => (await import("./agent/run-agent")).runAgent(options)));
}
