import type { Block } from "@/lib/contract/conversation";
import { isJsonObject, type Json } from "@/lib/contract/json";
import { leavesOf, toPointer, toSegments, valueAt } from "@/lib/contract/pointer";
import type { MessageLocation } from "@/lib/contract/slot";

export interface Sentence {
  before: string;
  quote: string;
  after: string;
}

export interface RecordExcerpt {
  /** The way to the record. */
  path: string[];
  fields: { name: string; text: string; isHit: boolean }[];
  /** How many fields were left out. */
  more: number;
}

const REACH = 110;
const MOST_FIELDS = 8;
const LONGEST_NEIGHBOUR = 60;

export function isAt(block: Block, location: MessageLocation): boolean {
  return block.message === location.message && block.block === location.block;
}

/** The text that a location's `start` and `end` count in. */
export function textAt(block: Block, pointer: string | undefined): string | undefined {
  if (pointer === undefined) return block.kind === "call" ? undefined : block.text;
  const value = valueAt(jsonOf(block), pointer);
  return typeof value === "string" ? value : undefined;
}

export function jsonOf(block: Block): Json | undefined {
  if (block.kind === "call") return block.arguments;
  return block.kind === "result" ? block.json : undefined;
}

/** The quote in its sentence. An ellipsis marks where a long sentence goes on. */
export function sentenceAround(text: string, start: number, end: number): Sentence {
  const lead = text.slice(Math.max(0, start - REACH), start);
  const tail = text.slice(end, end + REACH);
  const opening = [...lead.matchAll(/[.!?]\s+(?=\P{Ll}|$)|\n/gu)].at(-1);
  const closing = /(?<=[.!?])\s+(?=\P{Ll})|\r?\n/u.exec(tail);
  const wholeLead = start > REACH ? `…${lead.replace(/^\S*\s/, " ").toWellFormed()}` : lead;
  const wholeTail = end + REACH < text.length ? `${tail.replace(/\s\S*$/, " ").toWellFormed()}…` : tail;
  return {
    before: opening ? lead.slice(opening.index + opening[0].length) : wholeLead,
    quote: text.slice(start, end),
    after: closing ? tail.slice(0, closing.index) : wholeTail,
  };
}

/** The field in the nearest record around it. Its neighbours say which of many like it this is. */
export function recordAround(root: Json, pointer: string): RecordExcerpt {
  const path = toSegments(pointer);
  do path.pop();
  while (path.length > 0 && !isJsonObject(valueAt(root, toPointer(path))));
  const base = toPointer(path);
  const all = leavesOf(valueAt(root, base) ?? null).map((leaf) => ({ ...leaf, segments: toSegments(leaf.pointer) }));
  const isHit = (leaf: { pointer: string }): boolean => base + leaf.pointer === pointer;
  // The items of a list say little about the record that holds it.
  const near = all.filter((leaf) => leaf.segments.length <= 2 && !leaf.segments.some((name) => /^\d+$/.test(name)));
  const kept = new Set([...all.filter(isHit), ...near].slice(0, MOST_FIELDS + 1));
  const fields = all
    .filter((leaf) => kept.has(leaf))
    .map((leaf) => ({
      name: leaf.segments.findLast((name) => !/^\d+$/.test(name)) ?? "",
      text: isHit(leaf) ? textOf(leaf.value) : shortened(textOf(leaf.value)),
      isHit: isHit(leaf),
    }));
  return { path, fields, more: all.length - fields.length };
}

/** An id in a bare list says nothing of what it names. This finds the one record of the same result that has it. */
export function describingPointer(root: Json, pointer: string): string | undefined {
  const isItem = (at: string): boolean => /\/\d{1,4}$/.test(at);
  const value = valueAt(root, pointer);
  if (!isItem(pointer) || typeof value !== "string") return undefined;
  const fields = leavesOf(root).filter((leaf) => leaf.value === value && !isItem(leaf.pointer));
  return fields.length === 1 ? fields[0]?.pointer : undefined;
}

/** The call that a block is or answers, as `get_order(W-1)`, so that two results of one tool can be told apart. */
export function callOf(blocks: readonly Block[], block: Block): string | null {
  const call = block.kind === "result" && block.call !== null ? blocks[block.call] : block;
  if (call?.kind !== "call") return block.kind === "result" ? block.tool : null;
  const passed = leavesOf(call.arguments).map(({ value }) => textOf(value));
  return `${call.tool}(${shortened(passed.join(", "))})`;
}

function textOf(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function shortened(text: string): string {
  return text.length > LONGEST_NEIGHBOUR ? `${text.slice(0, LONGEST_NEIGHBOUR).toWellFormed()}…` : text;
}
