import { setTimeout as sleep } from "node:timers/promises";

/** Call the result between pages: it rests for as long as the page took, so that half the time is left to agents. */
export function createPace(): () => Promise<void> {
  let started = performance.now();
  return async () => {
    await sleep(Math.min(performance.now() - started, 200));
    started = performance.now();
  };
}
