export function isPointer(slot: string): boolean {
  return slot.startsWith("/");
}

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
