import type { ASTNode } from "@marcbachmann/cel-js";
import type { Json } from "@/lib/contract/json";
import type { Tool } from "../facts";
import { outlinesAt, type Outline } from "../checklist/outline";
import { readChecklist } from "../checklist/read-checklist";
import { textsOf } from "../schema/keywords";
import { didYouMean } from "./did-you-mean";
import { childrenOf, isHas, isLoop, nodesOf, pathOf, textOf } from "./expression-tree";

/** The variable of each loop around a node, with the list that it goes through. */
type Loops = readonly { name: string; list: ASTNode }[];

const COMPARISONS = new Set(["==", "!=", "<", "<=", ">", ">=", "in"]);
const KINDS: Record<string, string> = {
  string: "a text",
  number: "a number",
  integer: "a number",
  bigint: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a record",
};

function withLoops(node: ASTNode, around: Loops = []): [ASTNode, Loops][] {
  if (!isLoop(node)) return [[node, around], ...childrenOf(node).flatMap((child) => withLoops(child, around))];
  const [, list, [variable, ...body]] = node.args;
  const inside = [...around, { name: String(variable?.args), list }];
  return [[node, around], ...withLoops(list, around), ...body.flatMap((child) => withLoops(child, inside))];
}

/** With a loop's variable spelt out: in `args.lines.all(line, ...)`, `line.sku` is `args.lines.*.sku`. */
function fullPathOf(node: ASTNode, loops: Loops): string[] | null {
  const isDefaulted = node.op === "rcall" && node.args[0] === "orValue";
  const [root, ...rest] = pathOf(isDefaulted ? node.args[1] : node) ?? [];
  if (root === undefined) return null;
  const position = loops.findLastIndex(({ name }) => name === root);
  const list = loops[position]?.list;
  const above = list ? fullPathOf(list, loops.slice(0, position))?.concat("*") : [root];
  return above ? [...above, ...rest] : null;
}

function literalsIn(node: ASTNode): unknown[] {
  if (node.op === "list") return node.args.flatMap(literalsIn);
  if (node.op === "-_") return literalsIn(node.args);
  return node.op === "value" && node.args !== null ? [node.args] : [];
}

function optionsOf({ parts }: Outline): Json[] {
  return parts.flatMap((part) => (Array.isArray(part.enum) ? part.enum : (part.const ?? [])));
}

function otherKind(field: string, outline: Outline, literal: unknown, isEquality: boolean): string[] {
  const types = outline.parts.flatMap((part) => textsOf(part.type));
  const optionTypes = optionsOf(outline).flatMap((option) => (option === null ? [] : typeof option));
  const kinds = [...new Set([...types, ...optionTypes].flatMap((type) => KINDS[type] ?? []))];
  const kind = KINDS[typeof literal];
  if (kind === undefined || kinds.length === 0 || kinds.includes(kind)) return [];
  const isText = typeof literal === "string";
  const spelt = isText ? `'${literal}'` : String(literal);
  const effect = isEquality ? "they are never equal" : "they cannot be compared";
  const forText = isEquality ? ` Write '${spelt}'.` : ` Write double(${field}).`;
  const forOther = isText && /^(-?[\d.]+|true|false)$/.test(literal) ? " Leave the quotes out." : "";
  const cure = kinds.includes("a text") ? forText : forOther;
  return [`${field} is ${kinds.join(" or ")} and ${spelt} is ${kind}, so ${effect}.${cure}`];
}

/** One tool may well lack an option that another has, so they count together. */
function noSuchOption(field: string, outlines: Outline[], literal: string): string[] {
  const isClosed = (outline: Outline): boolean =>
    optionsOf(outline).length > 0 && outline.parts.every((part) => part.type !== "string" || (part.enum ?? part.const));
  const options = outlines.flatMap(optionsOf).filter((option) => typeof option === "string");
  if (options.length === 0 || options.includes(literal) || !outlines.every(isClosed)) return [];
  return [`${field} is never '${literal}'.${didYouMean(literal, options)}`];
}

/** Comparisons of an argument with a literal that its schema rules out. */
export function misfitLiterals(tree: ASTNode, tools: readonly Tool[]): string[] {
  return withLoops(tree).flatMap(([node, loops]) => {
    if (!COMPARISONS.has(node.op)) return [];
    const [left, right] = node.args as [ASTNode, ASTNode];
    return [[left, right] as const, [right, left] as const].flatMap(([side, other]) => {
      const [root, ...segments] = fullPathOf(side, loops) ?? [];
      const isHolder = node.op === "in" && side === right;
      if (root !== "args" || (other.op === "list" && node.op !== "in")) return [];
      const field = isHolder ? `An item of ${textOf(side)}` : textOf(side);
      const isEquality = ["==", "!=", "in"].includes(node.op);
      const outlines = tools
        .flatMap(
          ({ definition }) => outlinesAt(readChecklist(definition), isHolder ? [...segments, "*"] : segments) ?? [],
        )
        .filter(({ inList }) => inList || !isHolder);
      return literalsIn(other).flatMap((literal) => [
        ...outlines.flatMap((outline) => otherKind(field, outline, literal, isEquality)),
        ...(isEquality && typeof literal === "string" ? noSuchOption(field, outlines, literal) : []),
      ]);
    });
  });
}

/** The lists whose length the expression bounds itself, as in `size(args.ids) <= 100`. */
function boundedIn(tree: ASTNode): string[] {
  return nodesOf(tree).flatMap((node) => {
    if (!COMPARISONS.has(node.op) || node.op === "in") return [];
    const sides = node.args as ASTNode[];
    const isAgainstLiteral = sides.some((side) => literalsIn(side).some((literal) => Number(literal) > 1));
    const size = sides.find((side) => (side.op === "call" || side.op === "rcall") && side.args[0] === "size");
    return size && isAgainstLiteral ? childrenOf(size).map(textOf) : [];
  });
}

/** A loop through a part of the outer loop's item multiplies nothing, and nor does one through a short list. */
export function nestedLoops(tree: ASTNode): string[] {
  const bounded = boundedIn(tree);
  const multiplies = (list: ASTNode, around: Loops): boolean =>
    list.op !== "list" && !bounded.includes(textOf(list)) && !around.some(({ name }) => name === pathOf(list)?.[0]);
  for (const [node, around] of withLoops(tree)) {
    const outer = around.find(({ list }, position) => multiplies(list, around.slice(0, position)));
    if (!outer || !isLoop(node) || !multiplies(node.args[1], around)) continue;
    const [list, inner] = [outer.list, node.args[1]].map(textOf);
    return [
      `A loop over ${inner} runs inside one over ${list}. On long lists that takes too many steps, and the call is held. Bound one of them, as in size(${list}) <= 100 && ...`,
    ];
  }
  return [];
}

/** Each `has(VARIABLE.TOOL)`, and whether its being true makes the whole expression true rather than false. */
export function presenceTests(
  node: ASTNode,
  isAffirmed = true,
): { variable: string; tool: string; isAffirmed: boolean }[] {
  const [variable, tool, field] = (isHas(node) && node.args[1][0] && pathOf(node.args[1][0])) || [];
  if (variable !== undefined && tool !== undefined && field === undefined) return [{ variable, tool, isAffirmed }];
  const isDenial = node.op === "!_" || (node.op === "==" && literalsIn(node.args[1]).includes(false));
  return childrenOf(node).flatMap((child) => presenceTests(child, isAffirmed !== isDenial));
}
