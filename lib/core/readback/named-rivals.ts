import type { Json } from "@/lib/contract/json";
import { shapeOf } from "../lookup/doubt/rivals";
import { unitAfter } from "../lookup/numbers/units";
import { hasRecords } from "../lookup/records/record-of";
import { rivalsAt } from "../lookup/roles/rivals-at";
import { toSearchValue, type SearchValue } from "../lookup/search-value";
import { findMentions } from "../lookup/spellings/find-mentions";
import { wordsOf } from "../lookup/text/language-of";
import { remembered } from "../lookup/text/lazy";
import { overlaps, quoteOf, type Place } from "../lookup/text/passage";
import { wholeOf } from "../lookup/text/parts";
import type { TextIndex } from "../lookup/text/text-index";
import { rememberInJudgement } from "../remember";
import type { Exchange } from "./exchange";
import { kinOf } from "./kin";

/** A value, and where the texts name it, the last first. */
export interface Naming {
  sought: SearchValue;
  mentions: Place[];
}

export function namingOf(sought: SearchValue, texts: TextIndex): Naming {
  // "5 business days" names no cabin.
  const qualifiesUnit = ({ passage, start, end }: Place): boolean =>
    sought.members.length > 0 &&
    (unitAfter(passage.text.slice(start, end + 30), wordsOf(passage))?.length ?? 0) > end - start;
  return { sought, mentions: findMentions(sought, texts).filter((mention) => !qualifiesUnit(mention)) };
}

/** An id, a path or an address. */
export function isIdentifier(sought: SearchValue): boolean {
  const isToken = typeof sought.value === "string" && !/\s/.test(sought.text);
  return hasRecords(sought) || (isToken && ["address", "path"].includes(shapeOf(sought.text) ?? ""));
}

/** Where the proposal has anything else of a value's form: another day, amount or address. */
export function lookAlikes({ sought, mentions }: Naming, { proposal }: Exchange): Place[] {
  const [mention] = mentions;
  if (!mention) return [];
  return proposal.passages
    .flatMap((passage) => rivalsAt(wholeOf(passage), sought, mention, proposal))
    .filter((place) => !mentions.some((own) => own.passage === place.passage && overlaps(own, place)));
}

/** A quick test, by an id's last letters and digits. */
const mayName = rememberInJudgement((texts: TextIndex) =>
  remembered((id: Json) => texts.mayHold(/[a-z\d]*$/.exec(String(id).toLowerCase())?.[0] ?? "")),
);

/** Of an id that no result lists with others, such as one that the user typed, its form is all that tells its kind. */
function othersOfKind(exchange: Exchange, sought: SearchValue): Json[] {
  const { index, proposal } = exchange;
  const kin = [...kinOf(sought, index).keys()];
  if (kin.length > 1 || !isIdentifier(sought)) return kin.filter(mayName(proposal));
  // Bare digits may be a year or an amount.
  const isAlike = (text: string): boolean => /\D/.test(sought.text) || text.length === sought.text.length;
  return [...new Set(lookAlikes(namingOf(sought, proposal), exchange).map(quoteOf))].filter(isAlike);
}

const namersIn = rememberInJudgement(() => new Map<string, (value: Json) => Naming>());

/** The items of a list have the same rivals, so each is searched for once. */
function namerFor({ proposal }: Exchange, { field }: SearchValue): (value: Json) => Naming {
  const [namers, key] = [namersIn(proposal), JSON.stringify(field ?? null)];
  const namer = namers.get(key) ?? remembered((value: Json) => namingOf(toSearchValue(value, field), proposal));
  namers.set(key, namer);
  return namer;
}

/** The values that the proposal names, that the call lacks, and that it could have held in this one's place. */
export function namedRivals(exchange: Exchange, sought: SearchValue): Naming[] {
  const used = new Set([...exchange.values.values()].map(({ value }) => String(value).toLowerCase()));
  return [...sought.members, ...othersOfKind(exchange, sought)]
    .filter((value) => !used.has(String(value).toLowerCase()))
    .map(namerFor(exchange, sought))
    .filter(({ mentions }) => mentions.length > 0);
}
