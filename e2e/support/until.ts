import { setTimeout as sleep } from "node:timers/promises";

/** Waits for a state, not for a time. */
export async function until(holds: () => Promise<boolean> | boolean) {
  for (let tries = 0; tries < 2400; tries++) {
    if (await holds()) return;
    await sleep(25);
  }
  throw new Error(`This never came true: ${holds}`);
}
