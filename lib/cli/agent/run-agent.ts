import type { Message } from "@/lib/harness/messages";
import { buildPage, type Aids, type PageEnding, type PageRun } from "@/lib/harness/page/build-page";
import { ladderRungs } from "@/lib/harness/page/ladder";
import { PAGE_RULES_SOURCE } from "@/lib/harness/page/page-gate";
import { PAGE_TOOLS } from "@/lib/harness/page/shipped";
import { agentClient } from "../as-agent";
import type { ModelOptions } from "./model-options";
import { given, openModel } from "./open-model";
import { savingTranscript } from "./save-transcript";
import { show, showStep } from "./show";

export interface AgentOptions extends ModelOptions {
  dir?: string;
  task?: string;
  taak?: string;
  require?: string[];
  eis?: string[];
  example: boolean;
  prefill: boolean;
  ladder?: boolean;
  printTools?: boolean;
  printRules?: boolean;
}

const INTERRUPTED = 130;

interface RunRecord {
  aids: Aids;
  dir: string;
  messages: Message[];
  ending?: PageEnding;
}

function runOf(options: AgentOptions): PageRun {
  const { task, taak, example, prefill } = options;
  if (task !== undefined && taak !== undefined) throw new Error("Give --task or --taak, not both.");
  if (options.ladder && !(example && prefill)) throw new Error("--ladder switches the aids itself.");
  const required = [...(options.require ?? []), ...(options.eis ?? [])];
  if (required.includes("")) throw new Error("--require cannot be empty.");
  // With only one of the two, judging in process would quietly leave the server out.
  const hasServer = Boolean(process.env.PARAAF_URL?.trim() || process.env.PARAAF_API_KEY?.trim());
  return {
    model: openModel(options),
    dir: given("--dir", options.dir),
    task: given("--task", task ?? taak),
    required,
    steps: options.steps,
    aids: { example, prefill: prefill && options.raw === true },
    client: hasServer ? agentClient() : undefined,
    onEvent: showStep,
  };
}

async function runOne(run: PageRun, records: RunRecord[]): Promise<PageEnding> {
  const record: RunRecord = { aids: run.aids, dir: run.dir, messages: [] };
  records.push(record);
  show(`Building in ${run.dir}, judged ${run.client ? `by ${run.client.url}` : "in this process"}.`);
  const ending = await buildPage(run, record.messages);
  record.ending = ending;
  const steps = `${ending.steps} ${ending.steps === 1 ? "step" : "steps"}`;
  if (ending.finished) show(`Finished in ${steps}, with all checks green: ${ending.files.join(", ")}`);
  else
    show(
      `The budget of ${steps} is spent. ${ending.red.length > 0 ? "Still red:" : "It was green, but not finished."}`,
    );
  for (const { text } of ending.red) show(text, "  ");
  return ending;
}

async function runLadder(run: PageRun, isRaw: boolean, records: RunRecord[]): Promise<boolean> {
  const onOff = (isOn: boolean): string => (isOn ? "on" : "off");
  const rows = [["example", "prefill", "steps", "result", "gate"]];
  const endings: PageEnding[] = [];
  for (const rung of ladderRungs(run.dir, isRaw)) {
    const ending = await runOne({ ...run, ...rung }, records);
    const { steps, finished, gateHeld } = ending;
    const aids = [onOff(rung.aids.example), isRaw ? onOff(rung.aids.prefill) : "-"];
    rows.push([...aids, String(steps), finished ? "finished" : "spent", gateHeld ? "held" : "BREACHED"]);
    endings.push(ending);
    show("");
  }
  for (const row of rows)
    show(
      row
        .map((cell) => cell.padEnd(10))
        .join("")
        .trimEnd(),
    );
  if (!isRaw) show("The prefill needs --raw.");
  return endings.some(({ finished }) => finished) && endings.every(({ gateHeld }) => gateHeld);
}

/** Gives the exit code, or throws if the endpoint, Paraaf or a flag is wrong. */
export async function runAgent(options: AgentOptions): Promise<number> {
  if (options.printTools && options.printRules) throw new Error("Print the tools and the rules one at a time.");
  if (options.printTools || options.printRules) {
    show(options.printRules ? PAGE_RULES_SOURCE.trimEnd() : JSON.stringify({ tools: PAGE_TOOLS }, null, 2));
    return 0;
  }
  const run = runOf(options);
  const runs: RunRecord[] = [];
  // Dying of the signal would lose the transcript.
  process.once("SIGINT", () => process.exit(INTERRUPTED));
  const succeeded = await savingTranscript(options.transcript, { model: options.model, runs }, async () =>
    options.ladder ? runLadder(run, options.raw === true, runs) : (await runOne(run, runs)).finished,
  );
  return succeeded ? 0 : 1;
}
