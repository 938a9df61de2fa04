/** A longer text is worked out each time, so that what is remembered stays small. */
const MAX_TEXT = 50_000;

/** Remembers a pure function of a text, for the `limit` texts that came last. */
export function rememberByText<Result>(limit: number, compute: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    if (text.length > MAX_TEXT) return compute(text);
    if (!known.has(text)) {
      if (known.size >= limit) known.delete(known.keys().next().value as string);
      known.set(text, compute(text));
    }
    return known.get(text) as Result;
  };
}

/** Remembers a pure function of an object, for as long as that object lives. */
export function rememberByIdentity<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Result;
  };
}
