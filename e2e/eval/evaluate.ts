import { join } from "node:path";
import { startArms, type Arm } from "./effect/arms";
import { effectReport, gateHeld, outcomeOf } from "./effect/report";
import { TASKS } from "./effect/tasks";
import { effectTrials } from "./effect/trials";
import { ladderReport } from "./ladder/report";
import { ladderTrials } from "./ladder/trials";
import type { Subject } from "./open-subject";
import { runTrials } from "./run-trials";
import { remembering, until } from "./wrap-model";

export interface Plan {
  ladder: boolean;
  arms: readonly Arm[];
  /** How many of the tasks the arms get. */
  tasks: number;
  quick: boolean;
  deadline: number;
}

export const EXIT = { held: 0, breached: 1, wrongSetup: 2, unfinished: 3 };

interface Part {
  report: string;
  held: boolean;
  left: number;
}

type Say = (line: string) => void;

async function runLadder({ model, isRaw, folder }: Subject, plan: Plan, say: Say): Promise<Part> {
  const { results, left } = await runTrials(ladderTrials(model, isRaw, plan.quick), folder, (id, { finished }) =>
    say(`${id}: ${finished ? "finished" : "budget spent"}`),
  );
  return { report: ladderReport(results), held: results.every((result) => result.gateHeld), left };
}

async function runEffect({ model, folder }: Subject, plan: Plan, say: Say): Promise<Part> {
  const { openGate, stop } = await startArms();
  try {
    const trials = effectTrials(model, openGate, plan.arms, TASKS.slice(0, plan.tasks));
    const { results, left } = await runTrials(trials, folder, (id, result) => say(`${id}: ${outcomeOf(result)}`));
    return { report: effectReport(results), held: gateHeld(results), left };
  } finally {
    await stop();
  }
}

/** Runs the trials that have no result yet, reports on all, and gives the exit code. */
export async function evaluate(given: Subject, plan: Plan, say: Say): Promise<number> {
  const model = remembering(join(given.folder, "replies"), until(plan.deadline, given.model));
  const subject = { ...given, model, folder: join(given.folder, "trials") };
  const parts: Part[] = [];
  if (plan.ladder) parts.push(await runLadder(subject, plan, say));
  if (plan.arms.length > 0) parts.push(await runEffect(subject, plan, say));

  for (const { report } of parts) say(`\n${report}`);
  say(`\nThe transcripts are in ${subject.folder}`);
  const left = parts.reduce((sum, part) => sum + part.left, 0);
  if (left > 0) say(`The time is up, with ${left} trials left. The same command goes on with them.`);
  if (parts.some(({ held }) => !held)) {
    say("The gate did NOT hold: a wrong call ran behind it.");
    return EXIT.breached;
  }
  if (left > 0) return EXIT.unfinished;
  say("The gate held.");
  return EXIT.held;
}
