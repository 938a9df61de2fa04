import { ParaafError } from "@/lib/contract/errors";

const WAITING_A_CALLER = 64;
const WAITING_IN_ALL = 1024;

/** A few places for heavy work. Callers take turns, so one who sends much keeps nobody else waiting for long. */
export interface Turns {
  /** Refuses at once if too much waits already. */
  take: <Result>(caller: string, work: () => Promise<Result>) => Promise<Result>;
  count: () => { working: number; waiting: number };
}

/** Keys of one name are one agent, so they share its turns. */
export function callerKey({ type, name }: { type: string; name: string }): string {
  return `${type} ${name}`;
}

export function createTurns(places: number): Turns {
  /** In the order in which the callers' turns come. */
  const lines = new Map<string, (() => void)[]>();
  let [working, waiting] = [0, 0];

  function wait(caller: string): Promise<void> {
    const line = lines.get(caller) ?? [];
    if (line.length >= WAITING_A_CALLER) {
      const detail = `A caller may have ${WAITING_A_CALLER} large requests waiting. Wait for their replies.`;
      throw new ParaafError("rate_limited", detail, { retryAfterSeconds: 1 });
    }
    if (waiting >= WAITING_IN_ALL && line.length > 0) {
      const detail = `This instance has ${WAITING_IN_ALL} large requests waiting. Try again shortly.`;
      throw new ParaafError("busy", detail, { retryAfterSeconds: 1 });
    }
    waiting++;
    lines.set(caller, line);
    return new Promise((start) => line.push(start));
  }

  /** The caller who has just had a turn goes to the back, and the place passes to the one in front. */
  function passOn(caller: string): void {
    const own = lines.get(caller);
    if (own && lines.delete(caller)) lines.set(caller, own);
    const [front] = lines;
    if (!front) return void working--;
    const [next, line] = front;
    waiting--;
    line.shift()?.();
    lines.delete(next);
    if (line.length > 0) lines.set(next, line);
  }

  return {
    async take(caller, work) {
      if (working < places) working++;
      else await wait(caller);
      try {
        return await work();
      } finally {
        passOn(caller);
      }
    },
    count: () => ({ working, waiting }),
  };
}
