import type { Field } from "@/lib/contract/form";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import type { MessageLocation } from "@/lib/contract/slot";
import type { ConversationIndex } from "../index-conversation";
import { howMuchAbout } from "../results/about-call";
import { fieldsEqualTo } from "../results/equal-fields";
import { locationOfNode, type Node } from "../results/index-results";
import { howTelling, isId } from "../results/most-telling";
import { isRelated, saysLittle } from "../results/says-little";
import { toSearchValue, type SearchValue } from "../search-value";
import { valueOf, type Member } from "./listing";
import { nameOf } from "./record-fields";
import { soughtUnder } from "./sought-under";

export interface ResultRecord {
  fields: JsonObject;
  /** What the record calls the thing, if anything. */
  name: string | null;
  location: MessageLocation;
}

/**
 * The fields of results that hold an id, the most telling first, and then those nearest to the values `beside` it. An
 * echo counts, since it vouches for nothing here.
 */
export function placesOfId(sought: SearchValue, index: ConversationIndex, beside: readonly SearchValue[] = []): Node[] {
  const { returned } = index.results();
  const fields = fieldsEqualTo(sought, returned)
    .filter((node) => !saysLittle(sought) || isRelated(sought, node, ""))
    .map((node) => ({ node, rank: howTelling(sought, node, "") }));
  const filed = (returned.byKey.get(sought.text) ?? []).filter(({ value }) => isJsonObject(value)).slice(-1);
  return [...filed.map((node) => ({ node, rank: 3 })), ...fields]
    .reverse()
    .map(({ node, rank }) => ({ node, rank, about: beside.length > 0 ? howMuchAbout(node, beside, index) : 0 }))
    .sort((a, b) => b.rank - a.rank || b.about - a.about)
    .map(({ node }) => node);
}

/** The results of the calls that were given an id, oldest first. */
export function repliesTo(sought: SearchValue, index: ConversationIndex, mustBeAlone = false): Node[] {
  const { passed, returned } = index.results();
  const calls = fieldsEqualTo(sought, passed).filter(
    (node) => isRelated(sought, node, "") && (!mustBeAlone || Object.keys(node.parent?.value ?? {}).length === 1),
  );
  return (calls.length > 0 ? returned.roots : []).filter(({ position }) => {
    const result = index.conversation[position];
    return result?.kind === "result" && calls.some((call) => call.position === result.call);
  });
}

/** A result that does not repeat the id that it was asked for is still that id's record. */
function answerTo(sought: SearchValue, index: ConversationIndex, mustBeAlone: boolean): Node | undefined {
  return repliesTo(sought, index, mustBeAlone).findLast(({ value }) => nameOf(value) !== null);
}

/** The record that a field is part of, or that is filed under it. */
export function recordAround(node: Node): Node | null {
  return [node, node.parent].find((holder) => isJsonObject(holder?.value)) ?? null;
}

const DAY_TIME_OR_AMOUNT = /^(?:\d{4}-\d\d-\d\d(?:$|T)|\d\d?:\d\d(?::\d\d)?$|\d+\.\d\d$)/;

/** A date or a price has digits as an id does, but the record that holds it is not its own. */
export function hasRecords(sought: SearchValue): boolean {
  return isId(sought) && !DAY_TIME_OR_AMOUNT.test(sought.text);
}

export function findRecord(
  sought: SearchValue,
  index: ConversationIndex,
  beside?: readonly SearchValue[],
): Node | null {
  if (!hasRecords(sought)) return null;
  const holder = placesOfId(sought, index, beside).map(recordAround).find(Boolean) ?? null;
  if (holder !== null && nameOf(holder.value) !== null) return holder;
  // A booking holds its customer's id, but the customer's record is the answer to a question about that id alone.
  return answerTo(sought, index, holder !== null) ?? holder;
}

/** A member's own record or, in a bare list of ids, the one that another result has for it. */
export function recordOfMember(member: Member, index: ConversationIndex): Json {
  if (typeof member.holder.value === "object") return member.holder.value;
  return findRecord(soughtUnder(`${member.field.name} id`, valueOf(member)), index)?.value ?? {};
}

/** The record of an id, wherever a result has one, and whatever the id's own source is. */
export function recordOf(value: Json, field: Field | undefined, index: ConversationIndex): ResultRecord | null {
  const node = findRecord(toSearchValue(value, field), index);
  if (!node || !isJsonObject(node.value)) return null;
  return { fields: node.value, name: nameOf(node.value), location: locationOfNode(node, index.conversation) };
}
