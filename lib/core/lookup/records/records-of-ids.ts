import type { Field, Form } from "@/lib/contract/form";
import type { Slot } from "@/lib/contract/slot";
import type { ConversationIndex } from "../index-conversation";
import { valuesBeside } from "../results/about-call";
import { locationOfNode } from "../results/index-results";
import { toSearchValue } from "../search-value";
import { findRecord } from "./record-of";

/** Enough for any form that a person reads to its end. */
const MOST_SLOTS = 200;

/** A date or a time has digits too, and names no record. */
const MOMENT = /^\d{4}-\d\d-\d\d|^\d\d?:\d\d/;

/** Where the results have the record of each id in a call, and of each candidate that a bare list offers for it. */
export function recordsOfIds(
  slots: readonly Slot[],
  fields: Record<string, Field>,
  index: ConversationIndex,
): Form["records"] {
  const valued = slots
    .filter(({ kind, value }) => kind === "value" && value !== undefined && typeof value !== "object")
    .slice(0, MOST_SLOTS);
  const besideOf = valuesBeside(new Map(valued.map(({ id, value = null }) => [id, toSearchValue(value, fields[id])])));
  return valued.flatMap(({ id, value: own = null, candidates = [] }) => {
    if (MOMENT.test(String(own))) return [];
    const bare = candidates.filter(({ location }) => /\/\d+$/.test(location.pointer ?? ""));
    return [...new Set([own, ...bare.map(({ value }) => value)])].flatMap((value) => {
      const record = findRecord(toSearchValue(value, fields[id]), index, besideOf(id));
      return record === null ? [] : [{ slot: id, value, location: locationOfNode(record, index.conversation) }];
    });
  });
}
