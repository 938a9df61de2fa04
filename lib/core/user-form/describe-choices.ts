import type { Field } from "@/lib/contract/form";
import { sameJson, type Json, type JsonObject } from "@/lib/contract/json";
import type { Candidate } from "@/lib/contract/slot";
import type { Choice } from "@/lib/contract/user-form";
import { inPlainWords } from "../checklist/field-at";
import type { Language } from "../languages/language";
import { nameOf } from "../lookup/records/record-fields";
import { moneyInRecord } from "../summary/money-at";
import { writeMoney } from "../summary/write-money";
import { withName, writeValue } from "../summary/write-value";

const MOST_TRAITS = 5;
const MOST_MEMBERS = 8;
const ID = /\bids?$/i;

/** A record's price is written as money, in the currency that the record gives. */
function writeTrait(path: string, value: Json, record: JsonObject, language: Language): string {
  const money = moneyInRecord(path, value, record);
  return money ? writeMoney(value, money, language) : writeValue(value, language);
}

/** Each candidate by its name, and by the first few fields that tell them apart. The rest of a record is not shown. */
export function describeChoices(
  candidates: readonly Candidate[],
  { name: field }: Field,
  language: Language,
): Choice[] {
  const differs = (path: string): boolean => new Set(candidates.map(({ record }) => record[path])).size > 1;
  const titleOf = (path: string): string => inPlainWords(path.split(".").findLast((key) => !/^\d+$/.test(key)) ?? path);
  return candidates.map(({ value, record }) => {
    const name = nameOf(record);
    const traits = Object.entries(record)
      .filter(([path, trait]) => trait !== null && trait !== name && !sameJson(trait, value) && differs(path))
      .filter(([path]) => !ID.test(titleOf(path)))
      .slice(0, MOST_TRAITS)
      .map(([path, trait]) => `${titleOf(path)}: ${writeTrait(path, trait, record, language)}`);
    const label = withName(writeTrait(field, value, record, language), name, language);
    return { value, label, note: traits.join(" · ") };
  });
}

/** A short enum, with `basic_economy` in words. A longer one is better in a drop-down list. */
export function describeMembers({ schema }: Field, language: Language): Choice[] | undefined {
  if (!Array.isArray(schema.enum) || schema.enum.length > MOST_MEMBERS) return undefined;
  return schema.enum.map((value) => {
    const text = writeValue(value, language);
    return { value, label: /^\p{Ll}[\p{L} _]{2,}$/u.test(text) ? inPlainWords(text) : text };
  });
}
