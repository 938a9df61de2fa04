import { isJsonObject } from "@/lib/contract/json";
import { LIST_ITEM } from "@/lib/core/pointers";
import { listingOf, valueOf } from "../records/listing";
import { fieldsEqualTo } from "../results/equal-fields";
import type { Node } from "../results/index-results";
import { fieldWords } from "../text/field-words";
import { foldValue } from "../text/fold";
import { spacedName } from "../text/names";
import { matchesOf } from "../text/reader";
import { warn } from "../warnings";
import type { Around, Held, RoleDoubt } from "./held";
import { isText } from "./part-of-whole";

const MOST_COMPARED = 200;
const FLAG = /truncated|^(?:is_?)?partial$/i;
const GOES_ON = /^has_?(?:more|next)/i;
const ASIDE = /[[(<][^\n\])>]{0,100}[\])>]|(?:\.\.\.|--).{0,100}/g;

/** The word must be set apart, since a text may also be about truncation. */
function saysCutShort(text: string): boolean {
  return matchesOf(ASIDE, foldValue(text)).some(([aside]) => fieldWords.hold("truncated", aside));
}

function hasFlag(node: Node | null, flag: RegExp): boolean {
  const record = isJsonObject(node?.value) ? node.value : {};
  return Object.keys(record)
    .slice(0, 100)
    .some((key) => flag.test(key) && /^true$/i.test(String(record[key])));
}

function isFlagged(node: Node | null): boolean {
  return node !== null && (hasFlag(node, FLAG) || isFlagged(node.parent));
}

/** The call's list is all of a list that was cut short, or of one page of it. */
function isAllOfPage(node: Node, { slot }: Held, { rows }: Around): boolean {
  const listing = LIST_ITEM.test(slot) && rows.size > 1 ? listingOf(node) : null;
  return (
    listing?.count === rows.size &&
    [FLAG, GOES_ON].some((flag) => hasFlag(listing.list.parent, flag)) &&
    listing.members.every((member) => rows.has(String(valueOf(member))))
  );
}

/** The value is from a record that was cut short, and another result has more of it. */
function isStartOfOther({ name, parent }: Node, { sought: { text } }: Held, { index }: Around): boolean {
  const others = hasFlag(parent, FLAG) ? (index.results().returned.byKey.get(name) ?? []) : [];
  return others
    .slice(-MOST_COMPARED)
    .some(({ value }) => typeof value === "string" && value !== text && value.startsWith(text));
}

function repeatsWhatWasCut(value: Held, around: Around): boolean {
  const places = fieldsEqualTo(value.sought, around.index.results().returned);
  return places.some((node) => isStartOfOther(node, value, around) || isAllOfPage(node, value, around));
}

/** A text from a result that says it was cut short. An id from a list that was cut short is still whole. */
export const truncated: RoleDoubt = (value, around) => {
  const { sought, hit, node } = value;
  if (hit.source !== "observed" || !("message" in hit.location)) return null;
  if (node && repeatsWhatWasCut(value, around)) return warn("truncated");
  if (!isText(sought) && !(sought.text.length > 100 && /\s/.test(sought.text))) return null;
  const isCut = node
    ? isFlagged(node) || fieldWords.end("excerpt", spacedName(node.name)) || saysCutShort(sought.text)
    : around.index.resultsOf(hit.location.message).some(({ text }) => saysCutShort(text.slice(-500)));
  return isCut ? warn("truncated") : null;
};
