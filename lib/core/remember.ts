/** A longer text is worked out each time, so that what is remembered stays small. */
const MAX_TEXT = 50_000;

interface Known<Key, Result> {
  get: (key: Key) => Result | undefined;
  has: (key: Key) => boolean;
  set: (key: Key, result: Result) => unknown;
}

function store<Key, Result>(known: Known<Key, Result>, key: Key, result: Result): Result {
  known.set(key, result);
  return result;
}

function recall<Key, Result>(known: Known<Key, Result>, key: Key, compute: (key: Key) => Result): Result {
  const found = known.get(key);
  return found !== undefined || known.has(key) ? (found as Result) : store(known, key, compute(key));
}

/** Remembers a pure function of a text, for the `limit` texts that came last. */
export function rememberByText<Result>(
  limit: number,
  compute: (text: string) => Result,
  longest = MAX_TEXT,
): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    if (text.length > longest) return compute(text);
    const found = known.get(text);
    if (found !== undefined || known.has(text)) return found as Result;
    if (known.size >= limit) known.delete(known.keys().next().value as string);
    // A slice would keep all of the text that it was cut from alive.
    const copy = structuredClone(text);
    return store(known, copy, compute(copy));
  };
}

/** Remembers a pure function of an object, for as long as that object lives. */
export function rememberByIdentity<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => recall(known, key, compute);
}

let ofJudgement: WeakMap<object, unknown>[] = [];
let tables = 0;

/** The same for an object that one judgement makes. Call it when a module loads, since each call takes a table. */
export function rememberInJudgement<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const table = tables++;
  return (key) => recall((ofJudgement[table] ??= new WeakMap()) as WeakMap<Key, Result>, key, compute);
}

/**
 * Drops those tables. V8's quick collections keep all the values of a live WeakMap, so they would move each judgement's
 * whole index to the old heap.
 */
export function endJudgement(): void {
  ofJudgement = [];
}
