// A conversation comes again with each call, a little longer. What was worked out from its texts can be kept, so that
// only the new ones are read and indexed. That never changes a judgement, and no result that is kept may be edited.
import { LRUCache } from "lru-cache";

/** A shorter text is sooner worked out than looked up. */
const SHORTEST = 40;
/** What an entry takes besides its text, as if it were characters. */
const OVERHEAD = 60;

type Results = WeakMap<object, { variant: string; result: unknown }>;

let store: LRUCache<string, Results> | null = null;

/** From now on, this thread keeps the results for the texts that it used last. With 0 it keeps none, as at first. */
export function keepUpTo(characters: number): void {
  store =
    characters === 0
      ? null
      : new LRUCache({ maxSize: characters, sizeCalculation: (_, text) => text.length + OVERHEAD });
}

/** `keyOf` gives the text that `compute` works on, and a variant that holds all else that its result hangs on. */
export function kept<Given extends unknown[], Result>(
  compute: (...given: Given) => Result,
  keyOf: (...given: Given) => [text: string, variant?: string],
): (...given: Given) => Result {
  return (...given) => {
    const [text, variant = ""] = store ? keyOf(...given) : [""];
    if (!store || text.length < SHORTEST) return compute(...given);
    const results: Results = store.get(text) ?? new WeakMap();
    const known = results.get(compute);
    if (known?.variant === variant) return known.result as Result;
    const result = compute(...given);
    store.set(text, results.set(compute, { variant, result }));
    return result;
  };
}
