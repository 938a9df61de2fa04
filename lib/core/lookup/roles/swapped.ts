// Two values that could each fill the other's field. The words beside them must say which is which.
import { OF_CONTACTS, OF_MOMENTS, OF_PAIRS, OF_PEOPLE, type Sense } from "@/lib/core/languages/topics/senses";
import { onlyLooks } from "@/lib/core/request/actions";
import { turnOf } from "@/lib/core/request/turns";
import { shapeOf } from "../doubt/rivals";
import { isName } from "../records/traits";
import { isOffered } from "../spellings/member";
import { sentence } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { apartFrom, labelOf, placesOfLabel, type Label } from "../text/labels";
import { partOf } from "../text/parts";
import { overlaps, textAfter, textBefore, textBetween, type Place } from "../text/passage";
import { seriesOf } from "../text/series";
import { warn } from "../warnings";
import type { Around, Held, RoleDoubt } from "./held";
import { doerInWords, partiesOf } from "./parties";
import { wasAgreedTo } from "./proposals";
import { isAfterFrom, isAfterTo, isDependent, isPossessive } from "./rank";
import { isCapitalised, isInside, isPlainWord } from "./rivals-at";

const SENSES = [...OF_PAIRS, ...OF_CONTACTS, ...OF_MOMENTS, ...OF_PEOPLE];
/** Fields that a preposition places, and that `reversed` checks. */
const DIRECTED = ["origin", "destination", "replacement"] as const;
const ENDS_IN_PREPOSITION = / (?!id)\p{L}{2}$/u;

/** In words. A label that is further from a value says nothing of it. */
const REACH = 5;
const MOST_MENTIONS = 4;
/** In characters. A longer message is no bare answer. */
const LONGEST_ANSWER = 25;

/** Whether the question that a bare answer follows has the label. */
function answersTo(label: Label, { passage }: Place, { index }: Around): boolean {
  if (passage.text.length > LONGEST_ANSWER) return false;
  const asked = turnOf(passage, index)?.before.at(-1);
  const end = asked?.text.lastIndexOf("?") ?? -1;
  if (!asked || end < 0) return false;
  const question = sentence.around({ passage: asked, start: end, end });
  return placesOfLabel(label, asked).some((place) => overlaps(place, question));
}

/** In words, where a label that follows is one further off than one that leads. */
function distance(label: Place, mention: Place): number {
  return (
    Math.max(0, textBetween(label, mention).split(" ", REACH + 2).length - 2) + Number(label.start > mention.start)
  );
}

/** How close a label stands to a value, in one part and with the other value not between them. */
function closeness(label: Label, { sought, mentions }: Held, other: Held, around: Around): number {
  const ranks = mentions.slice(0, MOST_MENTIONS).flatMap((mention) => {
    const isClear = (place: Place): boolean => {
      const gap = { ...place, start: Math.min(place.end, mention.end), end: Math.max(place.start, mention.start) };
      // "The manager of Noa" and "Noa's manager" are not Noa.
      const isOwner =
        fieldWords.end("someone", sought.name) &&
        (place.start < mention.start
          ? [textBefore(mention, 12), textBefore(mention, 20).replace(/\S+ $/, "")].some((lead) =>
              isDependent(place.passage, lead),
            )
          : isPossessive(mention));
      return gap.start <= gap.end && !isOwner && !other.mentions.some((it) => isInside(it, gap));
    };
    const near = placesOfLabel(label, mention.passage).filter((place) => isInside(place, partOf(mention)));
    return [
      ...near.filter(isClear).map((place) => REACH - distance(place, mention)),
      answersTo(label, mention, around) ? REACH : 0,
    ];
  });
  return Math.max(0, ...ranks);
}

function shareWord(a: Held, b: Held): boolean {
  return a.sought.stems.some((word) => b.sought.stems.includes(word) && !fieldWords.are("sort", word));
}

function arePlain(...values: Held[]): boolean {
  return values.every((value) => value.mentions.some((mention) => isPlainWord({ value, mention })));
}

function areNames(...values: Held[]): boolean {
  return values.every(({ mentions }) => mentions.some(isName));
}

/** Two people, two ids of one run, or two words of one sort: nothing but the sentence tells them apart. */
function areTwins(a: Held, b: Held): boolean {
  if ([a, b].every(({ sought }) => fieldWords.end("someone", sought.name) || fieldWords.start("who", sought.about)))
    return true;
  const [first = "", second = ""] = [a, b].map(({ sought }) => sought.text.toLowerCase());
  if (seriesOf(first).some((series) => seriesOf(second).includes(series))) return true;
  if (shareWord(a, b) && arePlain(a, b)) return true;
  const run = /^\p{L}+\W?(?=\d)/u.exec(first)?.[0];
  return run !== undefined && second.startsWith(run) && shapeOf(first) === shapeOf(second);
}

function isNamePart({ sought }: Held, part: "givenName" | "familyName"): boolean {
  return labelOf(sought.name, [part]).senses.length > 0;
}

/** "Lucy Grant", with Lucy as the family name. One that is written first has a comma after it, or is in capitals. */
function isNameReversed(family: Held, given: Held): boolean {
  const isFirst = (mention: Place): boolean =>
    isCapitalised(mention) &&
    textAfter(mention, 1) === " " &&
    given.mentions.some(({ passage, start }) => passage === mention.passage && start === mention.end + 1);
  return isNamePart(family, "familyName") && isNamePart(given, "givenName") && family.mentions.every(isFirst);
}

/** A description of a word or two is the field's name in the user's language. */
function labelOfField({ sought: { name, about } }: Held, senses: readonly Sense[]): Label {
  return labelOf(/^\p{L}+(?: \p{L}+)?\.?$/u.test(about) ? `${name} ${about}` : name, senses);
}

function areAlike(a: Held, b: Held): boolean {
  const [scale, theirs] = [a.mentions[0]?.scale, b.mentions[0]?.scale];
  if (scale || theirs) return scale === theirs && scale !== "date";
  const [shape, other] = [a, b].map(({ sought }) => shapeOf(sought.text.slice(0, 200).toLowerCase()));
  return shape === other && (shape !== null || shareWord(a, b) || arePlain(a, b));
}

function isDirected({ sought }: Held): boolean {
  return DIRECTED.some((kind) => fieldWords.hold(kind, sought.name));
}

function followsItsPreposition({ sought, mentions }: Held): boolean {
  const follows = (isAfter: typeof isAfterTo): boolean =>
    mentions.some((mention) => isAfter(mention.passage, textBefore(mention, 24)));
  return (
    (fieldWords.hold("origin", sought.name) && follows(isAfterFrom)) ||
    (fieldWords.hold("destination", sought.name) && follows(isAfterTo))
  );
}

/** A value that only its own field offers would be refused in the other. */
function fitsOnlyOwn({ sought: own }: Held, { sought: other }: Held): boolean {
  return isOffered(own) && !isOffered({ ...other, value: own.value, text: own.text });
}

function isSwappedWith(other: Held, value: Held, around: Around): boolean {
  if (other.mentions.length === 0 || /\/\d+$/.test(other.slot) || other.sought.name === value.sought.name) return false;
  if (isNameReversed(value, other) || isNameReversed(other, value)) return true;
  const parties = partiesOf(value, other);
  const isTwin = parties !== null || areTwins(value, other);
  const isAlike = isTwin || areAlike(value, other);
  if (other.sought.text === value.sought.text || !(isAlike || areNames(value, other))) return false;
  if ([value, other].some(followsItsPreposition) || fitsOnlyOwn(value, other) || fitsOnlyOwn(other, value))
    return false;
  const doer = parties && doerInWords(parties, around.index.user());
  if (doer) return doer !== parties.doer;
  const senses = [value, other].some(isDirected) ? [] : SENSES;
  const [own, theirs] = [labelOfField(value, senses), labelOfField(other, senses)];
  const [mine, others] = [apartFrom(own, theirs), apartFrom(theirs, own)];
  const straight = closeness(mine, value, other, around) + closeness(others, other, value, around);
  const [here, there] = [closeness(others, value, other, around), closeness(mine, other, value, around)];
  // Any two names may be of different things, so each must be close to the other's label.
  if (!isAlike) return Math.min(here, there) >= REACH - 1 && straight < Math.min(here, there);
  // A label that stands between the two may be either's, so one alone counts only against none.
  const isCrossed = straight === 0 ? here + there >= REACH - 1 : here > 0 && there > 0 && here + there > straight;
  if (isCrossed || straight > here + there) return isCrossed;
  const isOneMessage = other.mentions[0]?.passage === value.mentions[0]?.passage;
  const isPlaced = [value, other].some((held) => isDirected(held) || ENDS_IN_PREPOSITION.test(held.sought.name));
  return isTwin && isOneMessage && (parties !== null || !isPlaced);
}

/** "White lettering on navy", and the draft has a white shirt. Or "Olivia works with Kwame", which no word settles. */
export const swapped: RoleDoubt = (value, around) => {
  if (value.mentions.length === 0 || around.rows.size > 1 || onlyLooks(around.doing())) return null;
  const isSwapped = around.beside.some((other) => isSwappedWith(other, value, around));
  return isSwapped && !wasAgreedTo(value, around) ? warn("other_role") : null;
};
