import type { Json } from "@/lib/contract/json";
import { traitsOf } from "../lookup/records/traits";
import { toSearchValue, type SearchValue } from "../lookup/search-value";
import { findMentions } from "../lookup/spellings/find-mentions";
import type { TextIndex } from "../lookup/text/text-index";
import type { Exchange } from "./exchange";
import { kinOf } from "./kin";

/** Among more records than this, only the id itself names one. */
const MOST_RECORDS = 300;

/**
 * Whether the texts name an id by its record. No other record may fit those words as well, and the call's own
 * records must account for all that is said of any: an agent that speaks of a blue lamp has not proposed the red one.
 */
export function isDescribed({ index, values }: Exchange, sought: SearchValue, texts: TextIndex): boolean {
  const records = [...kinOf(sought, index)].flatMap(([id, own]) => own.map((record) => ({ id, record })));
  if (records.length > MOST_RECORDS) return false;
  const spoken = new Map<Json, Set<string>>();
  for (const [position, traits] of traitsOf(records, texts).entries()) {
    const id = records[position]?.id ?? null;
    const words = traits
      .filter(({ isWhole, isExcluded }) => isWhole && !isExcluded)
      .map(({ passage, start, end }) => `${passage.origin.position} ${start} ${end}`);
    spoken.set(id, new Set([...(spoken.get(id) ?? []), ...words]));
  }

  const used = new Set([...values.values()].map(({ value }) => value));
  const inCall = [...spoken].filter(([id]) => used.has(id));
  const accounted = new Set(inCall.flatMap(([, words]) => [...words]));
  const own = [...(spoken.get(sought.value) ?? [])];
  const isOwnAlone = (word: string): boolean => inCall.every(([id, words]) => id === sought.value || !words.has(word));
  const isRival = ([id, words]: [Json, Set<string>]): boolean =>
    own.every((word) => words.has(word)) ||
    [...words].some((word) => !accounted.has(word)) ||
    findMentions(toSearchValue(id, sought.field), texts).length > 0;
  return own.some(isOwnAlone) && ![...spoken].some((other) => !used.has(other[0]) && isRival(other));
}
