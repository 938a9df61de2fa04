import type { Names } from "./topics/words";

/** Each value with its spellings, which a slash parts. */
export function named<const Value>(...rows: [value: Value, spellings: string][]): Names<Value> {
  return new Map(rows.flatMap(([value, spellings]) => spellings.split("/").map((word) => [word, value] as const)));
}

/** Numbers the words of a list, from `first` on. A slash parts the spellings of one word. */
export function numbered(first: number, list: string, step = 1): Names {
  return named(...list.split(" ").map((spellings, index): [number, string] => [first + index * step, spellings]));
}

export function together<Value>(...tables: Names<Value>[]): Names<Value> {
  return new Map(tables.flatMap((table) => [...table]));
}

/** Every sum of a ten and a unit, in the spellings that `join` gives it. */
export function compounds(tens: Names, units: Names, join: (ten: string, unit: string) => string[]): Names {
  return new Map(
    [...tens].flatMap(([ten, base]) =>
      [...units].flatMap(([unit, value]) => join(ten, unit).map((word) => [word, base + value] as const)),
    ),
  );
}

/** The names, each with every one of these endings. */
export function inflected<Value>(names: Names<Value>, endings: string[]): Names<Value> {
  return new Map([...names].flatMap(([word, value]) => endings.map((ending) => [word + ending, value] as const)));
}
