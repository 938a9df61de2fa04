import type { Json } from "@/lib/contract/json";
import { nameOf } from "../lookup/records/record-fields";
import { hasRecords, placesOfId } from "../lookup/records/record-of";
import { traitsOf } from "../lookup/records/traits";
import { toSearchValue, type SearchValue } from "../lookup/search-value";
import { findMentions } from "../lookup/spellings/find-mentions";
import type { TextIndex } from "../lookup/text/text-index";
import type { Exchange } from "./exchange";
import { isWithin, kinOf, type Kin } from "./kin";

/** Among more records than this, only the id itself names one. */
const MOST_RECORDS = 300;

/** In "the kettle from order 7731", the id of the call that the texts name, and whose record lists this one. */
function holderOf({ index, values }: Exchange, sought: SearchValue, texts: TextIndex): SearchValue | undefined {
  const places = placesOfId(sought, index).filter(
    ({ parent }) => Array.isArray(parent?.parent?.value) && nameOf(parent?.value ?? null) !== null,
  );
  return [...values.values()].find(
    (whole) =>
      whole.value !== sought.value &&
      hasRecords(whole) &&
      places.some((place) => isWithin(place, whole)) &&
      findMentions(whole, texts).length > 0,
  );
}

/**
 * Whether the texts name an id by its record. No other record may fit those words as well, and the call's own
 * records must account for all that is said of any: an agent that speaks of a blue lamp has not proposed the red one.
 */
export function isDescribed(exchange: Exchange, sought: SearchValue, texts: TextIndex): boolean {
  const fitsAloneIn = (whole?: SearchValue): boolean =>
    fitsAlone(exchange, sought, texts, kinOf(sought, exchange.index, whole));
  if (fitsAloneIn()) return true;
  const whole = holderOf(exchange, sought, texts);
  return whole !== undefined && fitsAloneIn(whole);
}

function fitsAlone({ values }: Exchange, sought: SearchValue, texts: TextIndex, kin: Kin): boolean {
  const records = [...kin].flatMap(([id, own]) => own.map((record) => ({ id, record })));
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
