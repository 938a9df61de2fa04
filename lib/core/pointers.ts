export function isPointer(slot: string): boolean {
  return slot.startsWith("/");
}

/** The end of the pointer to a list's item. */
export const LIST_ITEM = /\/\d+$/;

export function parentOf(pointer: string): string {
  return pointer.slice(0, pointer.lastIndexOf("/"));
}

/** The pointer itself, then each pointer above it, without the root. */
export function lineageOf(pointer: string): string[] {
  const lineage: string[] = [];
  for (let current = pointer; isPointer(current); current = parentOf(current)) lineage.push(current);
  return lineage;
}

export function isAtOrUnder(pointer: string, ancestor: string): boolean {
  return pointer === ancestor || pointer.startsWith(`${ancestor}/`);
}

/** Whether a rule's pointer and a slot's agree for as far as both go. In the rule's, `*` stands for one segment. */
export function overlaps(pattern: string, pointer: string): boolean {
  const segments = pointer.split("/");
  return pattern
    .split("/")
    .slice(0, segments.length)
    .every((segment, index) => segment === "*" || segment === segments[index]);
}

/** Whether the slot is at or under the rule's pointer. */
export function covers(pattern: string, pointer: string): boolean {
  return pattern.split("/").length <= pointer.split("/").length && overlaps(pattern, pointer);
}

/** The position of a row in its list; NaN for a pointer that ends in a name. */
export function positionOf(row: string): number {
  return Number(/\/(0|[1-9]\d*)$/.exec(row)?.[1]);
}

/** Orders the rows of a list from its end: /ids/10 before /ids/9, and what is in a row before that row. */
export function lastFirst(a: string, b: string): number {
  return b.length - a.length || (a < b ? 1 : -1);
}

/** The pointer to the same value once a row has been taken out; null if it went with the row. */
export function afterRemoval(pointer: string, row: string): string | null {
  const own = lineageOf(pointer).find((above) => parentOf(above) === parentOf(row));
  if (own === row) return null;
  if (own === undefined || !(positionOf(own) > positionOf(row))) return pointer;
  return `${parentOf(row)}/${positionOf(own) - 1}${pointer.slice(own.length)}`;
}
