import type { CallBlock, Conversation, ResultBlock } from "@/lib/contract/conversation";
import type { Json } from "@/lib/contract/json";
import { childPointer } from "@/lib/contract/pointer";
import type { MessageLocation } from "@/lib/contract/slot";
import { kept } from "@/lib/core/kept";
import { wholeDateTime } from "../spellings/instant";
import { joinGroups, type Groups } from "../text/join-groups";
import { addTo, lazy } from "../text/lazy";
import { toPassage, type Passage } from "../text/passage";
import type { TextIndex } from "../text/text-index";
import { wholeValueKeys } from "./whole-value";

/** A value inside a call's arguments or a result. Its pointer is only spelled out for a hit. */
export interface Node {
  value: Json;
  parent: Node | null;
  key: string | number;
  /** The nearest property name; an array's items take the array's. */
  name: string;
  /** The block's position among all blocks. */
  position: number;
}

export interface Fields {
  /** Each call's arguments, or each result, as a whole. */
  roots: Node[];
  /** Leaves by their whole value, oldest first. */
  byValue: Groups<Node>;
  /** Properties by their name, for a result that is keyed by id. */
  byKey: Groups<Node>;
  /** The strings, as running text. */
  texts: () => TextIndex;
  /** The position of the first block that was too large to read in full; Infinity if none was. */
  unreadFrom: number;
}

export interface ResultIndex {
  /** What the tools returned, less errors and results whose call is missing. */
  returned: Fields;
  /** What the agent passed to them. */
  passed: Fields;
}

export function isSource(block: ResultBlock): boolean {
  return !block.error && block.call !== null;
}

export function pointerOf(node: Node): string {
  return node.parent ? childPointer(pointerOf(node.parent), node.key) : "";
}

export function locationOfNode(node: Node, conversation: Conversation): MessageLocation {
  const { message = 0, block = 0 } = conversation[node.position] ?? {};
  if (node.parent || typeof node.value !== "string") return { message, block, pointer: pointerOf(node) };
  return { message, block, quote: node.value, start: 0, end: node.value.length };
}

const MOST_VALUES = 200_000;
const LONGEST_KEY = 1_000;

type Over = (passages: readonly Passage[]) => TextIndex;

interface BlockFields extends Pick<Fields, "unreadFrom"> {
  root: Node;
  byValue: Map<string, Node[]>;
  byKey: Map<string, Node[]>;
  passages: () => Passage[];
  visited: number;
}

type Indexed = CallBlock | ResultBlock;

function valueOf(block: Indexed): Json {
  if (block.kind === "call") return block.arguments;
  return block.json === undefined ? block.text : block.json;
}

/** `room` is how many values may still be read. */
function indexBlock(indexed: Indexed, position: number, room: number): BlockFields {
  const root: Node = { value: valueOf(indexed), parent: null, key: "", name: "", position };
  const byValue = new Map<string, Node[]>();
  const byKey = new Map<string, Node[]>();
  const strings: Node[] = [];
  let [visited, unreadFrom] = [0, Infinity];
  const visit = (node: Node): void => {
    const { value } = node;
    if (++visited > room || node.name.length > LONGEST_KEY) {
      unreadFrom = position;
      return;
    }
    if (typeof value !== "object" || value === null) {
      for (const key of wholeValueKeys(value, node.name)) addTo(byValue, key, node);
      if (typeof value !== "string") return;
      // The date of a timestamp is as much a field as the timestamp is.
      if (value.length > 10 && wholeDateTime(value)) addTo(byValue, value.slice(0, 10), node);
      if (value.length > 2) strings.push(node);
    } else if (Array.isArray(value)) {
      if (value.length === 0) addTo(byValue, "[]", node);
      value
        .slice(0, MOST_VALUES)
        .forEach((item, key) => visit({ value: item, parent: node, key, name: node.name, position }));
    } else {
      for (const key of Object.keys(value)) {
        const child = { value: value[key] ?? null, parent: node, key, name: key, position };
        addTo(byKey, key, child);
        visit(child);
      }
    }
  };
  visit(root);
  const { message, block } = indexed;

  const passageOf = (node: Node): Passage => {
    const pointer = node.parent ? { pointer: () => pointerOf(node) } : {};
    return toPassage({ message, block, position, ...pointer }, String(node.value));
  };
  return { root, byValue, byKey, unreadFrom, visited, passages: lazy(() => strings.map(passageOf)) };
}

const fieldsIn = kept(indexBlock, (indexed, position, room) => [
  indexed.kind === "call" ? JSON.stringify(indexed.arguments) : indexed.text,
  [indexed.kind, typeof valueOf(indexed), indexed.message, indexed.block, position, room].join(),
]);

function indexFields(blocks: [Indexed, number][], over: Over): Fields {
  let room = MOST_VALUES;
  const parts = blocks.map(([block, position]) => {
    const fields = fieldsIn(block, position, room);
    room -= fields.visited;
    return fields;
  });
  return {
    roots: parts.map(({ root }) => root),
    byValue: joinGroups(parts.map(({ byValue }) => byValue)),
    byKey: joinGroups(parts.map(({ byKey }) => byKey)),
    unreadFrom: parts.find(({ unreadFrom }) => unreadFrom < Infinity)?.unreadFrom ?? Infinity,
    texts: lazy(() => over(parts.flatMap(({ passages }) => passages()))),
  };
}

export function indexResults(conversation: Conversation, over: Over): ResultIndex {
  const returned: [Indexed, number][] = [];
  const passed: [Indexed, number][] = [];
  conversation.forEach((block, position) => {
    if (block.kind === "call") passed.push([block, position]);
    if (block.kind === "result" && isSource(block)) returned.push([block, position]);
  });
  return {
    returned: indexFields(returned, over),
    // An index favours its last passages, and here it is a value's first appearance that counts.
    passed: indexFields(passed, (passages) => over(passages.toReversed())),
  };
}
