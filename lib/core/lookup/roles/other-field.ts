// One record often has several amounts, days or addresses. The call's must be the one that the user means.
import { OF_AMOUNTS, OF_CONTACTS, OF_MOMENTS, OF_PEOPLE, type Sense } from "@/lib/core/languages/topics/senses";
import { onlyLooks } from "@/lib/core/request/actions";
import { rememberInJudgement } from "@/lib/core/remember";
import { textOf } from "@/lib/core/request/clauses";
import { DAY_MS } from "../calendar/days";
import type { ConversationIndex } from "../index-conversation";
import { measureOf } from "../numbers/measure";
import { siblingsOf, type Sibling, type Sort } from "../records/siblings";
import { findMentions } from "../spellings/find-mentions";
import { toSearchValue, type SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { apartFrom, labelOf, placesOfLabel, type Label } from "../text/labels";
import { remembered } from "../text/lazy";
import { stem } from "../text/names";
import { locationOf, overlaps, type Place } from "../text/passage";
import { wholeWords } from "../text/patterns";
import { matcher } from "../text/role-words";
import { shown, warn } from "../warnings";
import { isTooLongToWeigh } from "./asked-instead";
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

/** Of the places where a field is named, the newest say how the user stands towards it. */
const MOST_PLACES = 12;

const describes = matcher(({ describing }) => wholeWords(describing));

/** How plainly a place asks for a field: most in a request, and less than not at all where it is ruled out. */
const weightsFor = rememberInJudgement((doing: Around["doing"]) =>
  remembered((place: Place): number => {
    const standing = standingOf(place, { doing });
    return standing > FORMER ? standing - FORMER : -1;
  }),
);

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
    .filter((place) => !isInLonger(place))
    .map((words) => ({ words, weight: weightsFor(around.doing)(words) }))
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
}

/** The words of the tool and its fields. In "pay the invoice", the noun is the record's and no field's. */
const nounsOf = rememberInJudgement(({ drafted, doing }: Around): string[] => [
  ...drafted.flatMap(({ stems }) => stems),
  ...doing().stems,
]);

function keyOf({ key, sort }: Sibling): Label {
  const { words, senses } = labelOf(key, SENSES_OF[sort]);
  return { words: words.filter((word) => !fieldWords.are("sort", word)), senses };
}

/** Where a key comes among those that people mean when they do not say which. */
function rankOf(field: Sibling, around: Around): number {
  const [{ words, senses }, usual] = [keyOf(field), usualOf(field.sort, around)];
  const isPlain = words.every((word) => nounsOf(around).includes(word));
  const isUsual = senses.every((sense) => usual.includes(sense));
  const at = usual.findIndex((sense) => (sense ? isUsual && senses.includes(sense) : isPlain));
  return at < 0 ? usual.length : at;
}

/** The user named neither field, so the tool's own words decide, or else custom does. */
function goesWithoutSaying(
  { own, rival, mine, theirs }: Contest,
  { name, about }: SearchValue,
  around: Around,
): boolean {
  if (!rival.isLikely || (isHistory(rival, around) && !isHistory(own, around))) return true;
  const names = [name, about, around.doing().stems.join(" ")].map((text) => labelOf(text, SENSES_OF[own.sort]));
  const [isForOwn = false, isForRival] = [mine, theirs].map((label) => names.some((it) => isNamedBy(label, it)));
  if (isForOwn !== isForRival) return isForOwn;
  const isPlainContact = own.sort === "contact" && rankOf(own, around) === 0;
  const newest = around.index.user().passages.at(-1);
  return rankOf(own, around) < rankOf(rival, around) && (isPlainContact || !(newest && describes(newest, newest.text)));
}

/** The newest places of a label other than some nouns, both as JSON. The rows of a call ask for the same ones. */
const namingsIn = rememberInJudgement((index: ConversationIndex) =>
  remembered((key: string): Place[] => {
    const [label, nouns]: [Label, string[]] = JSON.parse(key);
    const places = index.user().passages.flatMap((passage) => placesOfLabel(label, passage));
    return places.filter((place) => !nouns.includes(stem(textOf(place)))).slice(-MOST_PLACES);
  }),
);

/** Null where the value's own field is the one that is meant, and otherwise what the user said of the rival. */
function doubtBeside(own: Sibling, rival: Sibling, { sought }: Held, around: Around): Naming | null {
  const [mine, theirs] = [apartFrom(keyOf(own), keyOf(rival)), apartFrom(keyOf(rival), keyOf(own))];
  const isFieldOf = ({ words }: Label): boolean => labelOf(sought.name, []).words.some((word) => words.includes(word));
  if (isFieldOf(mine) && !isFieldOf(theirs)) return null;
  // The call takes both, so only its own field's name can say that they have changed places.
  const isRivalValue = (other: SearchValue): boolean =>
    other.text === String(rival.value) && (own.sort !== "amount" || measureOf(other).kind !== "count");
  if (around.drafted.some(isRivalValue)) return isFieldOf(theirs) ? { weight: 0 } : null;

  const [said = [], saidOfRival = []] = [mine, theirs].map(({ words, senses }) =>
    // "Book it" does not ask for `booked_on`.
    namingsIn(around.index)(
      JSON.stringify([{ words: senses.includes("stamp") ? [] : words, senses }, nounsOf(around)]),
    ),
  );
  const [forOwn, forRival] = [namingOf(said, saidOfRival, around), namingOf(saidOfRival, said, around)];
  if (forOwn.weight > Math.max(0, forRival.weight)) return null;
  if (forRival.weight > 0 || forOwn.weight < 0) return forRival;
  return forRival.weight < 0 || goesWithoutSaying({ own, rival, mine, theirs }, sought, around) ? null : forRival;
}

/** The assistant's last words before the user's have this value: alone, or in a proposal that got a yes. */
function wasPutToUser({ sought }: Held, rival: Sibling, isNamed: boolean, { index }: Around): boolean {
  const [last] = proposalsIn(index);
  if (!last || findMentions(sought, last.words).length === 0) return false;
  const isAlone = findMentions(toSearchValue(rival.value, sought.field), last.words).length === 0;
  return isNamed ? isAlone && last.isAccepted() : isAlone || last.isAccepted();
}

/** "Refund the shipping", and the draft has the record's total. */
export const otherField: RoleDoubt = (value, around) => {
  const { node, sought } = value;
  const siblings = node && !onlyLooks(around.doing()) ? siblingsOf(node, sought) : null;
  if (!siblings) return null;
  const { own, rivals } = siblings;
  if (rivals.length > 0 && isTooLongToWeigh(around.index.user())) return warn("unread");
  // The same amount in cents is no rival for a field of euros, nor the other way round.
  const isInOtherScale = (rival: Sibling): boolean => {
    const [whole, cents] = measureOf(sought).cents ? [rival, own] : [own, rival];
    return Number(cents.value) === Math.round(Number(whole.value) * 100);
  };
  const [likeliest] = rivals
    .filter((rival) => !around.rows.has(String(rival.value)) && !isInOtherScale(rival))
    .flatMap((rival) => {
      const doubt = doubtBeside(own, rival, value, around);
      return doubt && !wasPutToUser(value, rival, doubt.weight > 0, around) ? [{ rival, ...doubt }] : [];
    })
    .sort((a, b) => b.weight - a.weight || rankOf(a.rival, around) - rankOf(b.rival, around));
  if (!likeliest) return null;
  const { rival, words } = likeliest;
  return warn("other_field", { key: shown(own.key), other: shown(rival.key) }, words && locationOf(words));
};
