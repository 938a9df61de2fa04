import { isJsonObject, type Json } from "@/lib/contract/json";
import { leavesOf, toSegments } from "@/lib/contract/pointer";
import { stem, wordsOfName } from "../lookup/text/names";
import { rememberByIdentity, rememberByText } from "../remember";
import type { ToolResult } from "./tool-results";

/** What a field's name says of its value. */
interface Naming {
  isId: boolean;
  /** What it is the id of: "order" for `order`, `orderId` and `order_number`, and nothing for `id`. */
  subject: string;
  /** As `to_account_id` does, it names a second record of its kind, beside the one that the call is about. */
  isCounterpart: boolean;
}

/** A text or a number in a call or a result. */
export interface Named {
  naming: Naming;
  text: string;
  isNumber: boolean;
  /** For a code such as "A-7731" or "ord_99x": the same with every digit as 0. */
  shape: string | null;
}

const ID_WORDS = new Set("id uuid guid key number no nr ref reference code".split(" "));
const COUNTERPARTS = new Set("to new target destination recipient payee other parent".split(" "));

/** A date or an amount starts with a digit. */
const CODE = /^(?=.{0,99}\d)[\p{L}#]\S{2,99}$/u;

const SMALL_NUMBER = /^\d{1,6}$/;

function stemsIn(name: string): string[] {
  return wordsOfName(name).map((word) => (word === "ids" ? "id" : stem(word)));
}

export const namingOf = rememberByText(1000, (name): Naming => {
  const stems = stemsIn(name);
  return {
    isId: ID_WORDS.has(stems.at(-1) ?? ""),
    subject: stems.filter((word) => !ID_WORDS.has(word)).join(" "),
    isCounterpart: stems.some((word) => COUNTERPARTS.has(word)),
  };
});

const spacedStems = rememberByText(1000, (tool) => ` ${stemsIn(tool).join(" ")} `);

export function isSubjectOf(tool: string, { subject }: Naming): boolean {
  return subject !== "" && spacedStems(tool).includes(` ${subject} `);
}

export function namedValuesIn(value: Json): Named[] {
  return leavesOf(value).flatMap(({ pointer, value: leaf }) => {
    if ((typeof leaf !== "string" && typeof leaf !== "number") || leaf === "") return [];
    const naming = namingOf(toSegments(pointer).findLast((segment) => !/^\d+$/.test(segment)) ?? "");
    const text = String(leaf).trim().toLowerCase();
    return {
      naming,
      text,
      isNumber: typeof leaf === "number",
      shape: CODE.test(text) ? text.replace(/\d/g, "0") : null,
    };
  });
}

export function textsOf(values: readonly Named[]): Set<string> {
  return new Set(values.map(({ text }) => text));
}

/** Whether the value names a record. An amount or a currency is held by any record, by chance. */
export function isId({ naming, text, shape }: Named): boolean {
  return naming.isId || shape !== null || /^[^\s@]+@\S+$/.test(text);
}

/** The record's own id: `id` or `order_id` at the top of what `get_order` gives, but not `user_id`. */
export function ownIdsOf(tool: string, { result }: ToolResult): Named[] {
  const isOwn = (name: string): boolean => name === "id" || (namingOf(name).isId && isSubjectOf(tool, namingOf(name)));
  const fields = Object.entries(isJsonObject(result) ? result : {});
  return namedValuesIn(Object.fromEntries(fields.filter(([name, value]) => typeof value !== "object" && isOwn(name))));
}

export const textsHeldBy = rememberByIdentity(({ args, result }: ToolResult) =>
  textsOf([args, result].flatMap(namedValuesIn)),
);

/** What says which record a result is about. */
export function idsOf(tool: string, result: ToolResult): Named[] {
  return [...namedValuesIn(result.args), ...ownIdsOf(tool, result)].filter(isId);
}

/** Whether a field with this name would name the same kind of record as one of `ids`. */
export function kindOf(tool: string, ids: readonly Named[]): (naming: Naming) => boolean {
  const subjects = new Set(ids.filter(({ naming }) => naming.isId).map(({ naming }) => naming.subject));
  return (naming) =>
    naming.subject !== "" && (subjects.has(naming.subject) || (subjects.has("") && isSubjectOf(tool, naming)));
}

/**
 * Whether the result is about one record, and the call about another of that kind: `get_order(id: "A-1000")`, and
 * `order_id: "A-7731"`. The `shared` texts, which both calls pass under one name, tell nothing more.
 */
export function isAboutAnother(tool: string, result: ToolResult, values: Named[], shared: Set<string>): boolean {
  const ids = idsOf(tool, result).filter(({ text }) => !shared.has(text));
  const [texts, shapes, isOfItsKind] = [textsOf(ids), new Set(ids.map(({ shape }) => shape)), kindOf(tool, ids)];
  const isRival = ({ naming, text, shape }: Named): boolean => {
    const hasItsShape = shape !== null && shapes.has(shape);
    if (isOfItsKind(naming)) return hasItsShape || !textsHeldBy(result).has(text);
    return hasItsShape && naming.isId && !naming.isCounterpart;
  };
  // An amount, or the number of a customer, may be that of an order by chance.
  const isItsId = ({ naming, text }: Named): boolean =>
    texts.has(text) && (!SMALL_NUMBER.test(text) || isOfItsKind(naming) || (naming.isId && naming.subject === ""));
  return !values.some(isItsId) && values.some(isRival);
}
