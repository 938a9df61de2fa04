import type { Field } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import type { ConversationIndex } from "../lookup/index-conversation";
import { toSearchValue, type SearchValue } from "../lookup/search-value";
import { findDrafted } from "../lookup/spellings/find-mentions";
import type { Mention } from "../lookup/spellings/spelling";
import { foldValue } from "../lookup/text/fold";
import { addTo, lazy } from "../lookup/text/lazy";
import { stem } from "../lookup/text/names";
import { overlaps, type Passage, type Place } from "../lookup/text/passage";
import { doingOf, type Doing, type NamedTool } from "./actions";
import { textOf, type Clause } from "./clauses";
import { contentOf } from "./lexicon";
import { timesIn } from "./times";

export interface DraftedValue {
  value: Json;
  field?: Field;
}

export type OwnMention = Mention & { sought: SearchValue };

/** The terms in which the user could speak of one call. */
export interface CallTerms extends Doing {
  values: () => SearchValue[];
  /** Where the user's words hold a value of the call. */
  mentionsIn: (place: Place) => OwnMention[];
  /** How many different values of the call the user's words hold. */
  countIn: (place: Place) => number;
  /** The words of a clause that say something, and name no time. */
  besideTimes: (clause: Clause) => string[];
  /** Whether the words hold a word of the tool's name. */
  namesTool: (text: string) => boolean;
  /** Whether the words hold an id that looks like one of the call's, and not that one. */
  namesRival: (place: Place) => boolean;
}

const TOKEN = /[\p{L}\d]+(?:[-_][\p{L}\d]+)*/gu;
/** Only a word with a digit can hold an id, and those are far quicker to find. */
const WITH_DIGIT = /(?<![^ \n])[^ \n\d]*\d[^ \n]*/g;
const ID = /^(?=.*\d)(?:(?=.*\p{L}).{3,64}|\d{4,64})$/u;

const idsIn = (text: string): string[] =>
  (text.match(WITH_DIGIT)?.join(" ").match(TOKEN) ?? []).filter((token) => ID.test(token));
const shapeOf = (id: string): string => id.replace(/\d+/g, "9");

export function callTerms(index: ConversationIndex, tool: NamedTool, drafted: () => DraftedValue[]): CallTerms {
  const doing = doingOf(tool);
  const values = lazy(() =>
    drafted().flatMap(({ value, field }) => (typeof value === "boolean" ? [] : [toSearchValue(value, field)])),
  );
  const mentions = lazy(() => {
    const byPassage = new Map<Passage, OwnMention[]>();
    // The rows of a list may all have one value in a field.
    for (const sought of new Map(values().map((value) => [`${value.name}/${value.text}`, value])).values()) {
      for (const mention of findDrafted(sought, index.user()))
        addTo(byPassage, mention.passage, { sought, ...mention });
    }
    return byPassage;
  });
  const mentionsIn = (place: Place): OwnMention[] =>
    (mentions().get(place.passage) ?? []).filter((mention) => overlaps(mention, place));
  // Bare digits could be an amount or a year as well.
  const ownIds = lazy(() =>
    values().flatMap(({ text }) => idsIn(foldValue(text.slice(0, 200))).filter((id) => /\p{L}/u.test(id))),
  );

  return {
    ...doing,
    values,
    mentionsIn,
    countIn: (place) => new Set(mentionsIn(place).map(({ sought }) => sought.text)).size,
    besideTimes: (clause) =>
      contentOf(
        timesIn(clause, index.user()).reduce((text, time) => text.replace(textOf(time), " "), clause.body),
        clause.language,
      ),
    namesTool: (text) => (text.match(/\p{L}+/gu) ?? []).some((word) => doing.stems.includes(stem(word))),
    namesRival(place) {
      const ids = ownIds().length > 0 ? idsIn(textOf(place)) : [];
      const isNamed = (own: string): boolean => ids.some((id) => shapeOf(id) === shapeOf(own) && ownIds().includes(id));
      return ownIds().some((own) => !isNamed(own) && ids.some((id) => shapeOf(id) === shapeOf(own)));
    },
  };
}
