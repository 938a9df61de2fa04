import { isLongText } from "@/components/values/is-long-text";
import type { Execution } from "@/lib/contract/execution";
import type { Json } from "@/lib/contract/json";
import { childPointer, leavesOf, toSegments } from "@/lib/contract/pointer";
import type { Slot } from "@/lib/contract/slot";

export interface ArgumentNode {
  pointer: string;
  /** A leaf has a slot, or a value that is no slot. */
  slot?: Slot;
  value?: Json;
  children: Map<string, ArgumentNode>;
}

const MOST_COLUMNS = 5;

/** Every value slot and every argument that is none, in the shape of the call. */
export function argumentTree(execution: Pick<Execution, "slots" | "arguments">): ArgumentNode {
  const root: ArgumentNode = { pointer: "", children: new Map() };
  /** The node at a pointer, or the slot above it that holds it. */
  function reach(pointer: string): ArgumentNode {
    let node = root;
    for (const segment of toSegments(pointer)) {
      if (node.slot?.value !== undefined) break;
      const child = node.children.get(segment) ?? { pointer: childPointer(node.pointer, segment), children: new Map() };
      node.children.set(segment, child);
      node = child;
    }
    return node;
  }
  for (const slot of execution.slots) if (slot.kind === "value") reach(slot.id).slot ??= slot;
  for (const { pointer, value } of leavesOf(execution.arguments)) {
    const node = reach(pointer);
    if (!node.slot && node.children.size === 0) node.value = value;
  }
  return root;
}

export function isList(node: ArgumentNode): boolean {
  return node.children.size > 0 && [...node.children.keys()].every((key) => /^\d+$/.test(key));
}

/** The columns of a list of flat records with short values; null for anything that would not read as a table. */
export function columnsOf(node: ArgumentNode): string[] | null {
  const rows = [...node.children.values()];
  if (!isList(node) || rows.length < 2 || rows.some((row) => row.children.size === 0 || isList(row))) return null;
  const cells = rows.flatMap((row) => [...row.children]);
  if (
    cells.some(([, cell]) => cell.children.size > 0 || isLongText(cell.slot?.value ?? cell.slot?.draft ?? cell.value))
  )
    return null;
  const columns = [...new Set(cells.map(([name]) => name))];
  return columns.length <= MOST_COLUMNS ? columns : null;
}
