import { setFlagsFromString } from "node:v8";
import type { Piscina } from "piscina";
import type { Config } from "../config";
import type { ReaderAddress } from "../db/connection";
import { createTurns, type Turns } from "../turns";
import { createOverflow, type Overflow } from "./overflow";
import type { Plan, Planned } from "./plan";
import { openPool, runOn } from "./pool";

/** A worker that ends takes what it has kept of conversations with it. */
const IDLE_MILLISECONDS = 120_000;

/** The threads that make plans. None is started until one is needed. */
export interface Workers {
  /** For a large body, from its parsing to its reply. Parsed, it takes several times the memory. */
  intake: Turns;
  /** Take one for each `runLarge`, so that nothing ever waits in the pool itself. */
  turns: Turns;
  runLarge: <Input, Result>(plan: Plan<Input, Result>, input: Input) => Promise<Planned<Result> | null>;
  runSmall: Overflow["run"];
  close: () => Promise<void>;
}

export function createWorkers({ workers, keyFile }: Config, database: ReaderAddress): Workers {
  const overflow = createOverflow({ database, keyFile }, workers);
  const turns = createTurns(workers);
  let large: Promise<Piscina> | undefined;
  function openLarge(): Promise<Piscina> {
    // Large calls leave much garbage on every thread, and V8 would let a heap grow to four times what is in use.
    setFlagsFromString("--heap-growing-percent=30");
    return openPool(
      { database, keyFile, takes: "large" },
      { minThreads: 0, maxThreads: workers, idleTimeout: IDLE_MILLISECONDS },
    );
  }
  return {
    intake: createTurns(workers + 1),
    turns,
    runLarge: async ({ name }, input) => runOn(await (large ??= openLarge()), { name, input }),
    // While large plans have the other cores, more threads would only cost memory.
    runSmall: (plan, input, here) => (turns.count().working === workers ? here() : overflow.run(plan, input, here)),
    async close() {
      await overflow.close();
      await (await large)?.destroy();
    },
  };
}
