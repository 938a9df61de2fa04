import type { ParaafClient } from "@/lib/sdk/index";
import type { Message } from "../messages";
import type { Prefill } from "../model/model";
import { runLoop, type Ending, type Loop } from "../run-loop";
import type { Red } from "./check-pages";
import { Folder } from "./folder";
import { pageGate } from "./page-gate";
import { PageJob } from "./page-job";
import { WRITE_FILE } from "./shipped";
import { WORKED_EXAMPLE } from "./worked-example";

export interface Aids {
  example: boolean;
  prefill: boolean;
}

export interface PageRun extends Pick<Loop, "model" | "steps" | "onEvent"> {
  dir: string;
  task: string;
  required: readonly string[];
  /** Checked like the required texts, but the model only hears of one when a page lacks it. */
  unstated?: readonly string[];
  aids: Aids;
  /** Without one, calls are judged in process. */
  client?: ParaafClient;
}

export interface PageEnding extends Ending {
  red: Red[];
  files: string[];
  gateHeld: boolean;
}

const SYSTEM =
  "You build web pages, and act only through tools. Write the whole page with write_file. " +
  "If the result lists faults, mend them and write the whole page again. When all checks are green, call finish.";

function opening({ task, required }: PageRun): Message[] {
  // As a note, so that a required link such as href="about.html" vouches for no path.
  const requirements = ["The page must contain each of these texts exactly:", ...required].join("\n");
  return [
    { role: "system", content: SYSTEM },
    { role: "user", content: task },
    ...(required.length > 0 ? [{ role: "note", content: requirements } as const] : []),
  ];
}

/** While anything is red, the reply is a write. Left to choose, a small model copies the template's sample call. */
function prefillFor(job: PageJob): Prefill {
  const red = job.red();
  if (red.length === 0) return "any call";
  const path = red.find((fault) => fault.path !== undefined)?.path;
  const { name } = WRITE_FILE;
  return path === undefined
    ? { name, given: {}, lastArgument: "path" }
    : { name, given: { path }, lastArgument: "content" };
}

/** `transcript` is filled as the run goes, so that it is there when the run throws. */
export async function buildPage(run: PageRun, transcript: Message[] = []): Promise<PageEnding> {
  const { model, steps, onEvent, aids } = run;
  const gate = await pageGate(run.client);
  const folder = new Folder(run.dir);
  const job = new PageJob(folder, run.task, [...run.required, ...(run.unstated ?? [])]);
  const loop: Loop = {
    ...{ model, steps, onEvent, gate },
    tools: job.tools(),
    example: aids.example ? WORKED_EXAMPLE : [],
    prefill: aids.prefill ? () => prefillFor(job) : undefined,
    insteadOfTalk: () => job.whatNext(),
  };
  transcript.push(...opening(run));
  const ending = await runLoop(loop, transcript);
  return { ...ending, red: job.red(), files: folder.pages().map(({ path }) => path), gateHeld: job.gateHeld };
}
