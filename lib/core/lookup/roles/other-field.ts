// One record often has several amounts, days or addresses. The call's must be the one that the user means.
import { OF_AMOUNTS, OF_CONTACTS, OF_MOMENTS, OF_PEOPLE, type Sense } from "@/lib/core/languages/topics/senses";
import { onlyLooks } from "@/lib/core/request/actions";
import { textOf } from "@/lib/core/request/clauses";
import { DAY_MS } from "../calendar/days";
import { siblingsOf, type Sibling, type Sort } from "../records/siblings";
import { findMentions } from "../spellings/find-mentions";
import { toSearchValue, type SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { apartFrom, labelOf, placesOfLabel, type Label } from "../text/labels";
import { stem } from "../text/names";
import { locationOf, overlaps, type Place } from "../text/passage";
import { wholeWords } from "../text/patterns";
import { matcher } from "../text/role-words";
import { shown, warn } from "../warnings";
import type { Around, Held, RoleDoubt } from "./held";
import { proposalsIn } from "./proposals";
import { FORMER, standingOf } from "./standing";

const SENSES_OF: Record<Sort, readonly Sense[]> = {
  amount: OF_AMOUNTS,
  moment: OF_MOMENTS,
  contact: [...OF_CONTACTS, ...OF_PEOPLE, "start", "end"],
  person: OF_PEOPLE,
};

/** What people mean when they do not say which, the likeliest first. `null` is a key that says no more than its sort. */
function usualOf(sort: Sort, { doing }: Around): (Sense | null)[] {
  if (sort === "amount") return [doing().actions.includes("refund") ? "paid" : "outstanding", "whole", null];
  return sort === "moment" ? [null, "start", "due"] : [null, "work", "mobile", "delivery", "author"];
}

/** The user's newest messages say which field is meant. */
const MOST_MESSAGES = 6;

const describes = matcher(({ describing }) => wholeWords(describing));

/** How plainly a place asks for a field: most in a request, and less than not at all where it is ruled out. */
function weightOf(place: Place, around: Around): number {
  const standing = standingOf(place, around);
  return standing > FORMER ? standing - FORMER : -1;
}

interface Naming {
  weight: number;
  words?: Place;
}

/** Words that are part of the other label's, as "tax" is of "before tax", say nothing of this one. */
function namingOf(places: Place[], others: Place[], around: Around): Naming {
  const isInLonger = (place: Place): boolean =>
    others.some(
      (other) => other.passage === place.passage && overlaps(other, place) && textOf(other).includes(textOf(place)),
    );
  const [best] = places
    .slice(-MOST_MESSAGES * 2)
    .filter((place) => !isInLonger(place))
    .map((words) => ({ words, weight: weightOf(words, around) }))
    .sort((a, b) => b.weight - a.weight);
  return best ?? { weight: 0 };
}

function isNamedBy(label: Label, other: Label): boolean {
  return label.words.some((word) => other.words.includes(word)) || label.senses.some((it) => other.senses.includes(it));
}

/** When a record was made, or a day that has passed. */
function isHistory({ key, value, sort }: Sibling, { index }: Around): boolean {
  if (sort !== "moment") return false;
  const newest = index.user().passages.at(-1);
  const now = newest ? index.user().settingOf(newest).now : null;
  return (
    labelOf(key, ["stamp"]).senses.length > 0 || Date.parse(String(value).slice(0, 10)) < (now ?? -Infinity) - DAY_MS
  );
}

/** The value's own field and one rival, with what tells their keys apart. */
interface Contest {
  own: Sibling;
  rival: Sibling;
  mine: Label;
  theirs: Label;
  /** The words of the tool and its fields. In "pay the invoice", the noun is the record's and no field's. */
  nouns: string[];
}

function keyOf({ key, sort }: Sibling): Label {
  const { words, senses } = labelOf(key, SENSES_OF[sort]);
  return { words: words.filter((word) => !fieldWords.are("sort", word)), senses };
}

/** Where a key comes among those that people mean when they do not say which. */
function rankOf(field: Sibling, { nouns }: Contest, around: Around): number {
  const [{ words, senses }, usual] = [keyOf(field), usualOf(field.sort, around)];
  const isPlain = words.every((word) => nouns.includes(word));
  const isUsual = senses.every((sense) => usual.includes(sense));
  const at = usual.findIndex((sense) => (sense ? isUsual && senses.includes(sense) : isPlain));
  return at < 0 ? Infinity : at;
}

/** The user named neither field, so the tool's own words decide, or else custom does. */
function goesWithoutSaying(contest: Contest, { name, about }: SearchValue, around: Around): boolean {
  const { own, rival, mine, theirs } = contest;
  if (!rival.isLikely || (isHistory(rival, around) && !isHistory(own, around))) return true;
  const names = [name, about, around.doing().stems.join(" ")].map((text) => labelOf(text, SENSES_OF[own.sort]));
  const [isForOwn = false, isForRival] = [mine, theirs].map((label) => names.some((it) => isNamedBy(label, it)));
  if (isForOwn !== isForRival) return isForOwn;
  const newest = around.index.user().passages.at(-1);
  return rankOf(own, contest, around) < rankOf(rival, contest, around) && !(newest && describes(newest, newest.text));
}

/** Null where the value's own field is the one that is meant, and otherwise what the user said of the rival. */
function doubtBeside(own: Sibling, rival: Sibling, { sought }: Held, around: Around): Naming | null {
  const [mine, theirs] = [apartFrom(keyOf(own), keyOf(rival)), apartFrom(keyOf(rival), keyOf(own))];
  const isFieldOf = ({ words }: Label): boolean => labelOf(sought.name, []).words.some((word) => words.includes(word));
  if (isFieldOf(mine) && !isFieldOf(theirs)) return null;
  // The call takes both, so only its own field's name can say that they have changed places.
  if (around.drafted.some(({ text }) => text === String(rival.value))) return isFieldOf(theirs) ? { weight: 0 } : null;

  const nouns = [...around.drafted.flatMap(({ stems }) => stems), ...around.doing().stems];
  const passages = around.index.user().passages.slice(-MOST_MESSAGES);
  const [said = [], saidOfRival = []] = [mine, theirs].map(({ words, senses }) =>
    passages
      // "Book it" does not ask for `booked_on`.
      .flatMap((passage) => placesOfLabel({ words: senses.includes("stamp") ? [] : words, senses }, passage))
      .filter((place) => !nouns.includes(stem(textOf(place)))),
  );
  const [forOwn, forRival] = [namingOf(said, saidOfRival, around), namingOf(saidOfRival, said, around)];
  if (forOwn.weight > Math.max(0, forRival.weight)) return null;
  if (forRival.weight > 0 || forOwn.weight < 0) return forRival;
  return forRival.weight < 0 || goesWithoutSaying({ own, rival, mine, theirs, nouns }, sought, around)
    ? null
    : forRival;
}

/** The assistant's last words before the user's have this value: alone, or in a proposal that got a yes. */
function wasPutToUser({ sought }: Held, rival: Sibling, isNamed: boolean, { index }: Around): boolean {
  const [last] = proposalsIn(index);
  if (!last || findMentions(sought, last.words).length === 0) return false;
  return (
    last.isAccepted() || (!isNamed && findMentions(toSearchValue(rival.value, sought.field), last.words).length === 0)
  );
}

/** "Refund the shipping", and the draft has the record's total. */
export const otherField: RoleDoubt = (value, around) => {
  const { node, sought } = value;
  const siblings = node && !onlyLooks(around.doing()) ? siblingsOf(node, sought) : null;
  if (!siblings) return null;
  const { own, rivals } = siblings;
  for (const rival of rivals) {
    if (around.rows.has(String(rival.value))) continue;
    const doubt = doubtBeside(own, rival, value, around);
    if (!doubt || wasPutToUser(value, rival, doubt.weight > 0, around)) continue;
    return warn(
      "other_field",
      { key: shown(own.key), other: shown(rival.key) },
      doubt.words && locationOf(doubt.words),
    );
  }
  return null;
};
