import { isJsonObject, type Json } from "@/lib/contract/json";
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
const ASIDE = /[[(<][^\n\])>]{0,100}[\])>]|(?:\.\.\.|--).{0,100}/g;

/** The word must be set apart, since a text may also be about truncation. */
function saysCutShort(text: string): boolean {
  return matchesOf(ASIDE, foldValue(text)).some(([aside]) => fieldWords.hold("truncated", aside));
}

function hasFlag(node: Node | null | undefined): boolean {
  const record = isJsonObject(node?.value) ? node.value : {};
  return Object.keys(record)
    .slice(0, 100)
    .some((key) => FLAG.test(key) && /^true$/i.test(String(record[key])));
}

function isFlagged(node: Node | null): boolean {
  return node !== null && (hasFlag(node) || isFlagged(node.parent));
}

/** The call's list is all of a list that was cut short, or its value the start of one that another result has in full. */
function repeatsWhatWasCut({ slot, sought }: Held, { index, rows }: Around): boolean {
  const { returned } = index.results();
  const isAllOf = (list: Json | undefined): boolean =>
    /\/\d+$/.test(slot) && Array.isArray(list) && list.length === rows.size && list.every((it) => rows.has(String(it)));
  const isStartOfOther = ({ name }: Node): boolean =>
    (returned.byKey.get(name) ?? [])
      .slice(-MOST_COMPARED)
      .some(
        ({ value }) => typeof value === "string" && value.length > sought.text.length && value.startsWith(sought.text),
      );
  return fieldsEqualTo(sought, returned)
    .slice(-MOST_COMPARED)
    .some(
      (node) =>
        (hasFlag(node.parent) && isStartOfOther(node)) || (hasFlag(node.parent?.parent) && isAllOf(node.parent?.value)),
    );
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
