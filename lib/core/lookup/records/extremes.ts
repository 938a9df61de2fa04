import type { Json } from "@/lib/contract/json";
import { isMoney } from "../results/says-little";
import { wholeDateTime } from "../spellings/instant";
import { stemsOfName } from "../text/names";
import type { Extreme } from "./picks";
import { fieldsOf, type RecordField } from "./record-fields";

export function priceOf({ name, value }: RecordField): number | null {
  return isMoney(stemsOfName(name)) && /^\d+(?:\.\d+)?$/.test(String(value)) ? Number(value) : null;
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

/** Each end of a list: what orders the records, and which of them come first. */
const ENDS: Record<Extreme, { measure: (field: RecordField) => number | null; sign: 1 | -1 }> = {
  cheapest: { measure: priceOf, sign: 1 },
  dearest: { measure: priceOf, sign: -1 },
  earliest: { measure: timeOf, sign: 1 },
  latest: { measure: timeOf, sign: -1 },
  next: { measure: timeOf, sign: 1 },
};

/** The positions of the records at that end. None where the records have no one price or time to be ordered by. */
export function atEnd(extreme: Extreme, records: readonly Json[], now: number | null): number[] {
  const { measure, sign } = ENDS[extreme];
  const fields = records.map(fieldsOf);
  const measuredBy = (read: typeof measure): number[][] =>
    fields.map((own) => own.flatMap((field) => read(field) ?? []));
  // Records with no date are of one day. Which is next cannot be told then.
  const isOfOneDay = measure === timeOf && extreme !== "next" && measuredBy(timeOf).flat().length === 0;
  const measured = measuredBy(isOfOneDay ? minuteOf : measure);
  // A start and an end order the records alike; a price in each of three classes may not.
  const ends = (measured[0] ?? []).map((_, column) => {
    const ranks = measured.map((values, at) => {
      const value = values[column] ?? Number.NaN;
      const isPast = extreme === "next" && now !== null && value < now;
      const isOut = fields[at]?.some(
        (field) => /^false$/i.test(String(field.value)) && /^(?:is_?)?(?:available|in_?stock)$/i.test(field.name),
      );
      return isPast || isOut ? Infinity : sign * value;
    });
    const least = Math.min(...ranks);
    return ranks.flatMap((rank, at) => (rank === least && rank !== Infinity ? [at] : []));
  });
  return ends.every((end) => end.join() === ends[0]?.join()) ? (ends[0] ?? []) : [];
}
