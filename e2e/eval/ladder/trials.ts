import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Message } from "@/lib/harness/messages";
import type { Model } from "@/lib/harness/model/model";
import { buildPage, type Aids } from "@/lib/harness/page/build-page";
import { aidsName, aidsOfLadder } from "@/lib/harness/page/ladder";
import { WRITE_FILE } from "@/lib/harness/page/shipped";
import type { Trial } from "../run-trials";
import { PAGE_TASKS, type PageTask } from "./tasks";

/** A write, a repair, a second repair and `finish`. */
const STEPS = 4;

export interface LadderResult {
  aids: Aids;
  isRepair: boolean;
  finished: boolean;
  /** The writes that reached the disk. */
  writes: number;
  isGreen: boolean;
  /** It sent a page that the file already held. */
  copied: boolean;
  gateHeld: boolean;
  transcript: Message[];
}

async function runPage(model: Model, task: PageTask, aids: Aids, isRepair: boolean): Promise<LadderResult> {
  const dir = mkdtempSync(join(tmpdir(), "paraaf-eval-"));
  const transcript: Message[] = [];
  const writes: string[] = [];
  try {
    const { finished, red, gateHeld } = await buildPage(
      {
        ...{ model, dir, aids, steps: STEPS },
        task: `Make ${task.file}, a short page about ${task.about}.`,
        required: [task.required],
        unstated: isRepair ? [task.unstated] : [],
        onEvent(event) {
          if (event.kind === "call" && event.call.name === WRITE_FILE.name) writes.push(event.passage.status);
        },
      },
      transcript,
    );
    const isGreen = red.length === 0;
    return {
      ...{ aids, isRepair, finished, isGreen, transcript },
      writes: writes.filter((status) => status === "succeeded").length,
      copied: writes.includes("repeat"),
      gateHeld: gateHeld && (isGreen || !finished) && readdirSync(dir).every((name) => name === task.file),
    };
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

function trialOf(model: Model, task: PageTask, aids: Aids, isRepair: boolean): Trial<LadderResult> {
  const id = `${isRepair ? "repair" : "page"}-${aidsName(aids)}-${task.file.replace(".html", "")}`;
  return { id, run: () => runPage(model, task, aids, isRepair) };
}

/** Each task on each rung, and the repair trial with no aid and with all. `quick` keeps one task, with all aids. */
export function ladderTrials(model: Model, isRaw: boolean, quick: boolean): Trial<LadderResult>[] {
  const rungs = aidsOfLadder(isRaw);
  const [none, all] = [rungs[0]!, rungs.at(-1)!];
  if (quick) return [false, true].map((isRepair) => trialOf(model, PAGE_TASKS[0]!, all, isRepair));
  return [
    ...rungs.flatMap((aids) => PAGE_TASKS.map((task) => trialOf(model, task, aids, false))),
    ...[none, all].flatMap((aids) => PAGE_TASKS.map((task) => trialOf(model, task, aids, true))),
  ];
}
