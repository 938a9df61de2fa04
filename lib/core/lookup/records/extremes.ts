import type { Json } from "@/lib/contract/json";
import { isMoney } from "../results/says-little";
import { wholeDateTime } from "../spellings/instant";
import { fieldWords } from "../text/field-words";
import { spacedName, stem, stemsOfName } from "../text/names";
import { textAfter, type Place } from "../text/passage";
import type { Extreme } from "./picks";
import { fieldsOf, type RecordField } from "./record-fields";

export function priceOf(field: RecordField): number | null {
  return isMoney(stemsOfName(field.name)) ? numberOf(field) : null;
}

/** The time of day of a clock time or a timestamp, in minutes. */
export function minuteOf({ value }: Pick<RecordField, "value">): number | null {
  const [, hour, minute] = /^(?:\d{4}-\d\d-\d\d[T ])?(\d\d):(\d\d)/.exec(String(value)) ?? [];
  return hour === undefined ? null : Number(hour) * 60 + Number(minute);
}

function timeOf({ value }: RecordField): number | null {
  const moment = wholeDateTime(/^\d{4}-\d\d-\d\d$/.test(String(value)) ? `${value}T00:00` : String(value));
  return moment && moment.wallTime - (moment.offset ?? 0);
}

/** Reads what orders the records from a field. `words` are those that ask for one end. */
type Measure = (field: RecordField, words: Place) => number | null;

function numberOf({ value }: RecordField): number | null {
  return /^\d+(?:\.\d+)?$/.test(String(value)) ? Number(value) : null;
}

function numberUnder(kind: "rating" | "distance" | "duration" | "size"): Measure {
  return (field) => (fieldWords.hold(kind, spacedName(field.name)) ? numberOf(field) : null);
}

/** The number that the next two words name: "the most free seats". */
function numberNamed(field: RecordField, words: Place): number | null {
  const named = (textAfter(words, 40).match(/\p{L}+/gu) ?? []).slice(0, 2).map(stem);
  const isNamed = (kind: "rating" | "price"): boolean =>
    fieldWords.hold(kind, named.join(" ")) && fieldWords.hold(kind, spacedName(field.name));
  const isOwn = stemsOfName(field.name).some((word) => named.includes(word));
  return isOwn || isNamed("rating") || isNamed("price") ? numberOf(field) : null;
}

/** Each end of a list: what orders the records, and which of them come first. */
const ENDS: Record<Extreme, { measure: Measure; sign: 1 | -1 }> = {
  cheapest: { measure: priceOf, sign: 1 },
  dearest: { measure: priceOf, sign: -1 },
  earliest: { measure: timeOf, sign: 1 },
  latest: { measure: timeOf, sign: -1 },
  next: { measure: timeOf, sign: 1 },
  best: { measure: numberUnder("rating"), sign: -1 },
  worst: { measure: numberUnder("rating"), sign: 1 },
  nearest: { measure: numberUnder("distance"), sign: 1 },
  farthest: { measure: numberUnder("distance"), sign: -1 },
  quickest: { measure: numberUnder("duration"), sign: 1 },
  largest: { measure: numberUnder("size"), sign: -1 },
  smallest: { measure: numberUnder("size"), sign: 1 },
  most: { measure: numberNamed, sign: -1 },
  fewest: { measure: numberNamed, sign: 1 },
};

/** The positions of the records at that end. None where the records have no one number or time to be ordered by. */
export function atEnd(words: Place & { kind: Extreme }, records: readonly Json[], now: number | null): number[] {
  const extreme = words.kind;
  const { measure, sign } = ENDS[extreme];
  const fields = records.map(fieldsOf);
  const measuredBy = (read: Measure): number[][] =>
    fields.map((own) => own.flatMap((field) => read(field, words) ?? []));
  // Records with no date are of one day. Which is next cannot be told then.
  const isOfOneDay = measure === timeOf && extreme !== "next" && measuredBy(timeOf).flat().length === 0;
  const measured = measuredBy(isOfOneDay ? minuteOf : measure);
  // A start and an end order the records alike; a price in each of three classes may not.
  const ends = (measured[0] ?? []).map((_, column) => {
    const ranks = measured.map((values, at) => {
      const value = values[column] ?? Number.NaN;
      const isPast = extreme === "next" && now !== null && value < now;
      const isOut = fields[at]?.some(
        (field) => /^false$/i.test(String(field.value)) && fieldWords.end("available", spacedName(field.name)),
      );
      return isPast || isOut ? Infinity : sign * value;
    });
    const least = Math.min(...ranks);
    return ranks.flatMap((rank, at) => (rank === least && rank !== Infinity ? [at] : []));
  });
  return ends.every((end) => end.join() === ends[0]?.join()) ? (ends[0] ?? []) : [];
}
