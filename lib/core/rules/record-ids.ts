import { isJsonObject, type Json } from "@/lib/contract/json";
import { leavesOf, toSegments } from "@/lib/contract/pointer";
import { stem, wordsOfName } from "../lookup/text/names";
import { rememberByIdentity } from "../remember";
import type { ToolResult } from "./tool-results";

/** A text or a number, with the name of its field. */
export interface Named {
  name: string;
  text: string;
  isNumber: boolean;
}

const ID_WORDS = new Set("id uuid guid key number no nr ref reference code".split(" "));

/** Such as "A-7731" or "ord_99x". A date or an amount starts with a digit. */
const CODE = /^(?=.*\d)[\p{L}#]\S{2,99}$/u;

export function namedValuesIn(value: Json): Named[] {
  return leavesOf(value).flatMap(({ pointer, value: leaf }) => {
    if ((typeof leaf !== "string" && typeof leaf !== "number") || leaf === "") return [];
    const name = toSegments(pointer).findLast((segment) => !/^\d+$/.test(segment)) ?? "";
    return { name, text: String(leaf).trim().toLowerCase(), isNumber: typeof leaf === "number" };
  });
}

function stemsIn(name: string): string[] {
  return wordsOfName(name).map((word) => (word === "ids" ? "id" : stem(word)));
}

export function isIdName(name: string): boolean {
  return ID_WORDS.has(stemsIn(name).at(-1) ?? "");
}

/** What a field is the id of: "order" for `order`, `orderId` and `order_number`, and nothing for `id`. */
function subjectOf(name: string): string {
  return stemsIn(name)
    .filter((word) => !ID_WORDS.has(word))
    .join(" ");
}

function isSubjectOf(tool: string, name: string): boolean {
  return subjectOf(name) !== "" && ` ${stemsIn(tool).join(" ")} `.includes(` ${subjectOf(name)} `);
}

/** Whether the value names a record. An amount or a currency is held by any record, by chance. */
export function isId({ name, text }: Named): boolean {
  return isIdName(name) || CODE.test(text) || /^[^\s@]+@\S+$/.test(text);
}

/** The record's own id: `id` or `order_id` at the top of what `get_order` gives, but not `user_id`. */
export function ownIdsOf(tool: string, { result }: ToolResult): Named[] {
  if (!isJsonObject(result)) return [];
  const own = Object.entries(result).filter(
    ([name, value]) => typeof value !== "object" && (name === "id" || (isIdName(name) && isSubjectOf(tool, name))),
  );
  return namedValuesIn(Object.fromEntries(own));
}

export const textsHeldBy = rememberByIdentity(
  ({ args, result }: ToolResult) => new Set([args, result].flatMap(namedValuesIn).map(({ text }) => text)),
);

function haveOneShape(a: Named, b: Named): boolean {
  return CODE.test(a.text) && a.text.replace(/\d/g, "0") === b.text.replace(/\d/g, "0");
}

function haveOneSubject(tool: string, id: Named, name: string): boolean {
  if (subjectOf(id.name) === "") return isIdName(id.name) && isSubjectOf(tool, name);
  return isIdName(id.name) && subjectOf(id.name) === subjectOf(name);
}

/** Whether a field of the call would name the kind of record that the result is about. */
export function namesItsKind(tool: string, result: ToolResult, name: string): boolean {
  return [...namedValuesIn(result.args), ...ownIdsOf(tool, result)].some((id) => haveOneSubject(tool, id, name));
}

/**
 * Whether the result is about one record, and the call about another of that kind: `get_order(id: "A-1000")`, and
 * `order_id: "A-7731"`. The values that both calls pass under one name are `agreed`, and tell nothing more.
 */
export function isAboutAnother(tool: string, result: ToolResult, values: Named[], agreed: Named[]): boolean {
  const ids = [...namedValuesIn(result.args), ...ownIdsOf(tool, result)].filter(
    ({ text }) => !agreed.some((value) => value.text === text),
  );
  const isMatched = (value: Named): boolean => ids.some((id) => id.text === value.text && isId(id));
  const hasRival = (value: Named): boolean =>
    ids.some(
      (id) => haveOneShape(id, value) || (haveOneSubject(tool, id, value.name) && !textsHeldBy(result).has(value.text)),
    );
  return !values.some(isMatched) && values.some(hasRival);
}
