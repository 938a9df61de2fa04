import type { Field, Form } from "@/lib/contract/form";
import { isJsonObject, type Json } from "@/lib/contract/json";
import type { Slot } from "@/lib/contract/slot";
import { LIST_ITEM } from "@/lib/core/pointers";
import type { ConversationIndex } from "../index-conversation";
import { measureOf } from "../numbers/measure";
import { valuesBeside } from "../results/about-call";
import { locationOfNode } from "../results/index-results";
import { toSearchValue, type SearchValue } from "../search-value";
import { findMentions } from "../spellings/find-mentions";
import { fieldWords } from "../text/field-words";
import { findRecord, hasRecords, placesOfId, repliesTo } from "./record-of";

/** Enough for any form that a person reads to its end. */
const MOST_SLOTS = 200;

/** A date or a time has digits too, and names no record. */
const MOMENT = /^\d{4}-\d\d-\d\d|^\d\d?:\d\d/;

/** A reviewer expects a result to have it: a guess that looks like an id or a mail address, or the value of an id's field. */
function isExpectedInResult(sought: SearchValue, isGuess: boolean, { conversation }: ConversationIndex): boolean {
  if (fieldWords.hold("postcode", sought.name)) return false;
  if (isGuess) return hasRecords(sought) || /\w@\w/.test(sought.text);
  // Before any tool has replied, it goes without saying that none has an id with another source.
  const isId = hasRecords(sought) && measureOf(sought).kind === "code" && !/\s/.test(sought.text);
  return isId && conversation.some(({ kind }) => kind === "result");
}

function isInResult(sought: SearchValue, index: ConversationIndex): boolean {
  const { returned } = index.results();
  return (
    placesOfId(sought, index).length > 0 ||
    returned.byKey.get(sought.text) !== undefined ||
    findMentions(sought, returned.texts()).length > 0
  );
}

/**
 * Where the results have the record of each id in a call, a guessed one too, and of each candidate that a bare list
 * offers for it; and the ids that have none.
 */
export function recordsOfIds(
  slots: readonly Slot[],
  fields: Record<string, Field>,
  index: ConversationIndex,
): Pick<Form, "records" | "unrecorded"> {
  const valued = slots
    .map((slot) => ({ ...slot, own: slot.value ?? slot.draft ?? null }))
    .filter(({ kind, own }) => kind === "value" && typeof own !== "object" && own !== "")
    .slice(0, MOST_SLOTS);
  const besideOf = valuesBeside(new Map(valued.map(({ id, own }) => [id, toSearchValue(own, fields[id])])));
  const found: Pick<Form, "records" | "unrecorded"> = { records: [], unrecorded: [] };

  for (const { id, own, value: sourced, source, candidates = [] } of valued) {
    if (MOMENT.test(String(own))) continue;
    const bare = candidates.filter(({ location }) => LIST_ITEM.test(location.pointer ?? ""));
    for (const value of new Set<Json>([own, ...bare.map((candidate) => candidate.value)])) {
      const sought = toSearchValue(value, fields[id]);
      const record = findRecord(sought, index, besideOf(id));
      const isExpected = record === null && value === own && isExpectedInResult(sought, sourced === undefined, index);
      // A reply with neither the id nor a name is no record to judge by, but a reviewer learns from it.
      const shown = isExpected ? repliesTo(sought, index).findLast((reply) => isJsonObject(reply.value)) : record;
      if (shown) found.records.push({ slot: id, value, location: locationOfNode(shown, index.conversation) });
      if (!isExpected) continue;
      const isMentioned = source === "observed" || isInResult(sought, index);
      // Of a result that was too large to read, nobody can say that it lacks the id.
      if (isMentioned ? !shown : index.results().returned.unreadFrom === Infinity) {
        found.unrecorded.push({ slot: id, isMentioned });
      }
    }
  }
  return found;
}
