import { setImmediate } from "node:timers/promises";

/** `map`, for work such as compiling each schema of a long list: agents' requests get a turn in between. */
export async function inTurns<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(work(item));
    await setImmediate();
  }
  return results;
}
