import type { ASTNode } from "@marcbachmann/cel-js";

const LOOPS = new Set(["all", "exists", "exists_one", "map", "filter"]);

export function isLoop(node: ASTNode): node is Extract<ASTNode, { op: "rcall" }> {
  return node.op === "rcall" && LOOPS.has(node.args[0]);
}

export function isAccess(node: ASTNode): node is Extract<ASTNode, { op: "." | ".?" | "[]" | "[?]" }> {
  return node.op === "." || node.op === ".?" || node.op === "[]" || node.op === "[?]";
}

export function isHas(node: ASTNode): node is Extract<ASTNode, { op: "call" }> {
  return node.op === "call" && node.args[0] === "has";
}

export function textOf({ input, start, end }: ASTNode): string {
  return input.slice(start, end).replace(/\s+/g, " ");
}

export function childrenOf(node: ASTNode): ASTNode[] {
  if (node.op === "value") return [];
  return ([node.args].flat(2) as (ASTNode | string)[]).filter((child) => typeof child !== "string");
}

/** The node and all under it. */
export function nodesOf(node: ASTNode): ASTNode[] {
  return [node, ...childrenOf(node).flatMap(nodesOf)];
}

/** The names in `args.lines[0].sku`, with `*` for an index or a key that is worked out. Null for anything else. */
export function pathOf(node: ASTNode): string[] | null {
  if (node.op === "id") return [node.args];
  if (!isAccess(node)) return null;
  const [holder, key] = node.args;
  const name = typeof key === "string" ? key : key.op === "value" && typeof key.args === "string" ? key.args : "*";
  const above = pathOf(holder);
  return above && [...above, name];
}
