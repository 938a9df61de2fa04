const ROWS_A_STATEMENT = 200;

export function marks(count: number, mark = "?"): string {
  return Array<string>(count).fill(mark).join(", ");
}

/** So that no statement binds more values than a database allows. */
export function inChunks<Item>(items: readonly Item[]): Item[][] {
  const count = Math.ceil(items.length / ROWS_A_STATEMENT);
  return Array.from({ length: count }, (_, index) =>
    items.slice(index * ROWS_A_STATEMENT, (index + 1) * ROWS_A_STATEMENT),
  );
}
