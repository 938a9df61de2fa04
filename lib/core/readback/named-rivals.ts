import type { Json } from "@/lib/contract/json";
import { unitAfter } from "../lookup/numbers/units";
import { toSearchValue, type SearchValue } from "../lookup/search-value";
import { findMentions } from "../lookup/spellings/find-mentions";
import { wordsOf } from "../lookup/text/language-of";
import type { Place } from "../lookup/text/passage";
import type { TextIndex } from "../lookup/text/text-index";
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

/** The values that the proposal names, that the call lacks, and that it could have held in this one's place. */
export function namedRivals({ index, proposal, values }: Exchange, sought: SearchValue): Naming[] {
  const used = new Set([...values.values()].map(({ value }) => value));
  const mayBeNamed = (id: Json): boolean => proposal.mayHold(/[a-z\d]*$/.exec(String(id).toLowerCase())?.[0] ?? "");
  return [...sought.members, ...[...kinOf(sought, index).keys()].filter(mayBeNamed)]
    .filter((value) => !used.has(value))
    .map((value) => namingOf(toSearchValue(value, sought.field), proposal))
    .filter(({ mentions }) => mentions.length > 0);
}
