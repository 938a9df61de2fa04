import type { Json } from "@/lib/contract/json";
import { describeRecord, textOf, type Trait } from "./describe-record";

export interface Column {
  label: string;
  /** One for each record, in order; empty where it lacks the field. */
  texts: string[];
}

/** The fields in which the records differ, and those that they share. A field that only repeats the ids is neither. */
export function compareRecords(records: readonly { value: Json; record: Json }[]): {
  differing: Column[];
  shared: Column[];
} {
  const described = records.map(({ record }) => new Map(describeRecord(record).map((trait) => [trait.pointer, trait])));
  const traits = [...new Map(described.flatMap((record) => [...record])).values()];
  const wordsOf = ({ names }: Trait): string[] => names.flatMap((name) => name.split("."));
  const lastWords = traits.map((trait) => wordsOf(trait).at(-1));

  const columns = traits
    .map((trait, position) => {
      const last = lastWords[position] ?? "";
      const isPlain = !/^\d+$/.test(last) && lastWords.indexOf(last) === lastWords.lastIndexOf(last);
      const texts = described.map((record) => record.get(trait.pointer)?.text ?? "");
      return { label: isPlain ? last : wordsOf(trait).join(" "), texts };
    })
    .filter(({ texts }) => !records.every(({ value }, row) => [textOf(value), ""].includes(texts[row] ?? "")));
  // A record that no result gives is no difference.
  const differs = ({ texts }: Column): boolean => new Set(texts.filter((_, row) => described[row]?.size)).size > 1;
  const isAlone = described.filter(({ size }) => size > 0).length < 2;
  return {
    differing: columns.filter((column) => isAlone || differs(column)),
    shared: columns.filter((column) => !isAlone && !differs(column)),
  };
}
