/** In Markdown, so that it can go in the manual. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => String(row[column]).length))) ?? [];
  const line = (row: readonly (string | number)[]): string =>
    `| ${row.map((cell, column) => String(cell).padEnd(widths[column] ?? 0)).join(" | ")} |`;
  return rows
    .map(line)
    .toSpliced(1, 0, line(widths.map((width) => "-".repeat(width))))
    .join("\n");
}

export function countOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length;
}

export function share<Item>(items: readonly Item[], holds: (item: Item) => boolean): string {
  return `${countOf(items, holds)} of ${items.length}`;
}
