import { expect, test } from "vitest";
import type { Block } from "@/lib/contract/conversation";
import type { Field } from "@/lib/contract/form";
import type { Json, JsonObject } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import type { Facts } from "@/lib/core/facts";
import { indexConversation } from "../index-conversation";
import { lookUpValues } from "../look-up-values";
import type { Finding, SlotToFill } from "../types";

/** A Tuesday, at 11:00 in Amsterdam. */
export const NOW = "2028-05-09T09:00:00Z";

export interface Options extends Partial<
  Pick<Facts, "locale" | "timeZone" | "presets" | "state" | "earlier" | "arrivals" | "revised" | "tool">
> {
  now?: string | null;
  /** The schema of each field, by its name. */
  schemas?: Record<string, JsonObject>;
  /** Laid over what is wanted for each slot. */
  wanted?: Partial<SlotToFill>;
}

/** A plain string is what the user said. */
export type Turn =
  | string
  | { kind: "assistant" | "system"; text: string }
  | { tool: string; passed: Json; returned: Json; error?: boolean };

export const assistant = (text: string): Turn => ({ kind: "assistant", text });
export const round = (tool: string, passed: Json, returned: Json): Turn => ({ tool, passed, returned });

function toBlocks(turns: Turn[]): Block[] {
  const blocks: Block[] = [];
  for (const turn of turns) {
    const at = { message: blocks.length, block: 0 };
    if (typeof turn === "string") blocks.push({ ...at, kind: "user", text: turn });
    else if ("kind" in turn) blocks.push({ ...at, ...turn });
    else {
      const { tool, passed, returned, error = false } = turn;
      const content =
        typeof returned === "string" ? { text: returned } : { text: JSON.stringify(returned), json: returned };
      blocks.push({ ...at, kind: "call", tool, arguments: passed });
      blocks.push({ message: at.message + 1, block: 0, kind: "result", call: at.message, tool, error, ...content });
    }
  }
  return blocks;
}

export function indexOf(said: string | Turn[], options: Options = {}) {
  const { locale = "en-GB", timeZone = "Europe/Amsterdam", now = NOW, arrivals = [{ from: 0, at: now }] } = options;
  return indexConversation(toBlocks(typeof said === "string" ? [said] : said), { locale, timeZone, arrivals });
}

export function fieldOf(name: string, schema: JsonObject = {}): Field {
  return { name, title: name, description: String(schema.description ?? ""), schema, required: true, named: true };
}

/** Looks up a draft whose keys are pointers without their first slash. */
export function lookUp(said: string | Turn[], draft: Record<string, Json | undefined>, options: Options = {}) {
  const wanted = Object.entries(draft).map(([path, value]): SlotToFill => {
    const name = path.split("/").findLast((segment) => !/^\d+$/.test(segment))!;
    return { slot: `/${path}`, draft: value, field: fieldOf(name, options.schemas?.[name]), ...options.wanted };
  });
  const { presets = [], state = {}, earlier = [], timeZone = "Europe/Amsterdam", revised, tool } = options;
  return [
    ...lookUpValues(indexOf(said, options), wanted, { presets, state, earlier, timeZone, revised, tool }).values(),
  ];
}

/** "filled", "unknown", or the code of the warning that puts the value in doubt. */
export function outcomeOf({ hit, warnings }: Finding): string {
  return hit ? (hit.doubt ? warnings[0]!.code : "filled") : "unknown";
}

export type Row = [said: string | Turn[], draft: Record<string, Json>, outcomes: string, options?: Options];

/** One test for each row. Its outcomes are in the draft's order, with spaces between them. */
export function testRows(rows: Row[], shared: Options = {}) {
  for (const [said, draft, outcomes, options] of rows) {
    test(`${JSON.stringify(said)} with ${JSON.stringify(draft)} is ${outcomes}`, () => {
      expect(
        lookUp(said, draft, { ...shared, ...options })
          .map(outcomeOf)
          .join(" "),
      ).toBe(outcomes);
    });
  }
}

export const DUTCH: Options = { locale: "nl-NL" };
export const AMERICAN: Options = { locale: "en-US", timeZone: "America/New_York" };
export const NO_LOCALE: Options = { locale: null };
export const NO_CLOCK: Options = { now: null };

/** Null where only one of the two drafts is tried. A schema is given by its description. */
export type Pair = [
  tool: string,
  said: string | Turn[],
  right: JsonObject | null,
  wrong: JsonObject | null,
  descriptions?: Record<string, string>,
];

/** For each pair, every value of the right draft is filled, and one of the wrong draft has a warning with this code. */
export function testPairs(code: string, pairs: Pair[]) {
  for (const [tool, said, right, wrong, descriptions = {}] of pairs) {
    const schemas = Object.fromEntries(
      Object.entries(descriptions).map(([name, description]) => [name, { description }]),
    );
    const outcomesOf = (draft: JsonObject): string[] => {
      const values = leavesOf(draft).map(({ pointer, value }) => [pointer.slice(1), value]);
      return lookUp(said, Object.fromEntries(values), { tool, schemas }).map(outcomeOf);
    };
    test(`${tool} after ${JSON.stringify(said)}`, () => {
      if (right) expect(new Set(outcomesOf(right))).toEqual(new Set(["filled"]));
      if (wrong) expect(outcomesOf(wrong)).toContain(code);
    });
  }
}
