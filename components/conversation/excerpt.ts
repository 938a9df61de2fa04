import { shortened, textOf } from "@/components/records/describe-record";
import type { Block } from "@/lib/contract/conversation";
import type { Json } from "@/lib/contract/json";
import { leavesOf, valueAt } from "@/lib/contract/pointer";
import type { MessageLocation } from "@/lib/contract/slot";

export interface Sentence {
  before: string;
  quote: string;
  after: string;
}

const REACH = 110;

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

/** The call that a block is or answers, as `get_order(W-1)`, so that two results of one tool can be told apart. */
export function callOf(blocks: readonly Block[], block: Block): string | null {
  const call = block.kind === "result" && block.call !== null ? blocks[block.call] : block;
  if (call?.kind !== "call") return block.kind === "result" ? block.tool : null;
  const passed = leavesOf(call.arguments).map(({ value }) => textOf(value));
  return `${call.tool}(${shortened(passed.join(", "))})`;
}
