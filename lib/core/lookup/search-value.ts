import type { Field } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import { rememberByText } from "@/lib/core/remember";
import { fieldWords } from "./text/field-words";
import { spacedName, stemsOfName } from "./text/names";

/** A value to be found, with what its field says of how it may be spelled. */
export interface SearchValue {
  value: Json;
  /** The value as text; empty for null, an array or an object. */
  text: string;
  field: Field | undefined;
  /** The words of the field's name, with a space between them. */
  name: string;
  stems: string[];
  /** The start of the field's description, in lower case. */
  about: string;
  /** The members of the field's enum, if it has one. */
  members: Json[];
  caseMatters: boolean;
  /** For a time, the zone that the call gives with it. */
  zone?: string;
}

const PATH = /^(?:[~.]{0,2}\/|[a-z]:\\)|^[\w.-]+\/[\w./-]*\.\w+$|^[a-z]+:\/\/[^/]+\/./i;

const inLowerCase = rememberByText(2_000, (description) => description.toLowerCase(), 2_000);

function membersOf(field: Field | undefined): Json[] {
  const { enum: members, anyOf, oneOf } = field?.schema ?? {};
  if (Array.isArray(members)) return members;
  const branches = anyOf ?? oneOf;
  if (!Array.isArray(branches)) return [];
  return branches.flatMap((branch) => {
    if (typeof branch !== "object" || branch === null || Array.isArray(branch)) return [];
    return Array.isArray(branch.enum) ? branch.enum : branch.const === undefined ? [] : [branch.const];
  });
}

export function toSearchValue(value: Json, field?: Field): SearchValue {
  const text = typeof value === "object" ? "" : String(value);
  const name = spacedName(field?.name ?? "");
  const description = inLowerCase(field?.description ?? "");
  const about = description.slice(0, 600);
  const members = membersOf(field);
  const cased =
    (fieldWords.hold("cased", name) && !fieldWords.end("kindOf", name)) ||
    field?.schema.format === "password" ||
    fieldWords.hold("caseSensitive", description) ||
    PATH.test(text.slice(0, 300));
  const caseMatters = typeof value === "string" && members.length === 0 && cased;
  return { value, text, field, name, stems: stemsOfName(field?.name ?? ""), about, members, caseMatters };
}
