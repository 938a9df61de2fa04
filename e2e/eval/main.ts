// npm run eval:models -- [MODEL] [OPTION...]
import { cpus } from "node:os";
import { resolve } from "node:path";
import { Command, Option } from "commander";
import { countUpTo } from "@/lib/cli/agent/model-options";
import { printable } from "@/lib/cli/check/printable";
import { TEMPLATES } from "@/lib/harness/model/raw-model";
import { messageOf } from "@/lib/sdk/client/request-error";
import { buildCli } from "@/lib/tooling/build-steps.js";
import { ARMS } from "./effect/arms";
import { TASKS } from "./effect/tasks";
import { evaluate, EXIT } from "./evaluate";
import { openSubject, type SubjectOptions } from "./open-subject";

const MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct";
const QUICK_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct";
const PARTS = ["ladder", ...ARMS];
const INTERRUPTED = 130;

interface Options extends Omit<SubjectOptions, "model"> {
  quick?: boolean;
  only: string[];
  tasks: number;
  minutes: number;
}

const command = new Command("npm run eval:models --")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.wrongSetup))
  .argument("[model]", `a Hugging Face name, a folder, a GGUF file, or the name at --base-url (default: ${MODEL})`)
  .option("--base-url <url>", "an OpenAI-compatible API; its key, if any, goes in PARAAF_MODEL_API_KEY")
  .addOption(
    new Option("--quick", `one page task and its repair trial, with ${QUICK_MODEL}`).conflicts(["only", "tasks"]),
  )
  .addOption(new Option("--only <parts...>", "which parts to run").choices(PARTS).default(PARTS))
  .option("--tasks <count>", "how many of the bank and desk tasks", countUpTo(TASKS.length), TASKS.length)
  .option("--minutes <count>", "start no model call after this long", countUpTo(24 * 60), 60)
  .addOption(new Option("--template <name>", "the chat template").choices([...Object.keys(TEMPLATES), "server"]))
  .addOption(new Option("--quantisation <type>").choices(["Q4_0", "Q4_K_M", "Q8_0", "F16"]).default("Q8_0"))
  .option("--threads <count>", "for llama.cpp", countUpTo(1024))
  .option("--max-tokens <count>", "the longest reply", countUpTo(100_000), 256)
  .option("--out <folder>", "where weights and results are kept", ".generated/eval")
  .parse();

async function main(named: string | undefined, options: Options): Promise<number> {
  const { quick = false, only, tasks, minutes, baseUrl } = options;
  if (baseUrl !== undefined && named === undefined) throw new Error("Name the model at that address.");
  const model = named ?? (quick ? QUICK_MODEL : MODEL);
  const subject = await openSubject({ ...options, model, out: resolve(options.out) });
  const arms = quick ? [] : ARMS.filter((arm) => only.includes(arm));
  if (arms.length > 0) await buildCli();
  console.log(subject.description);
  if (baseUrl === undefined) console.log(`${cpus()[0]?.model}, threads: ${options.threads ?? "llama.cpp's choice"}`);
  const plan = { quick, tasks, arms, ladder: only.includes("ladder"), deadline: Date.now() + minutes * 60_000 };
  return evaluate(subject, plan, console.log);
}

// An exit ends the servers that were started. Dying of the signal would not.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(INTERRUPTED));
try {
  process.exit(await main(command.args[0], command.opts<Options>()));
} catch (error) {
  console.error(messageOf(error).split("\n").map(printable).join("\n"));
  process.exit(EXIT.wrongSetup);
}
