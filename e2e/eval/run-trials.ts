import { existsSync } from "node:fs";
import { join } from "node:path";
import { stored } from "./store";

export interface Trial<Result> {
  id: string;
  run(): Promise<Result>;
}

export class OutOfTime extends Error {}

/** Gives the results so far, of this run and of earlier ones. A trial that the time cuts off is run again later. */
export async function runTrials<Result>(
  trials: readonly Trial<Result>[],
  folder: string,
  onResult: (id: string, result: Result) => void,
): Promise<{ results: Result[]; left: number }> {
  const results: Result[] = [];
  let isTimeUp = false;
  for (const { id, run } of trials) {
    const file = join(folder, `${id}.json`);
    const isNew = !existsSync(file);
    if (isNew && isTimeUp) continue;
    try {
      const result = await stored(file, run);
      results.push(result);
      if (isNew) onResult(id, result);
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      isTimeUp = true;
    }
  }
  return { results, left: trials.length - results.length };
}
