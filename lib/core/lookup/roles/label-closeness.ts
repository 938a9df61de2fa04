// How close each of two values stands to the words that name the two fields.
import { OF_CONTACTS, OF_MOMENTS, OF_PAIRS, OF_PEOPLE, type Sense } from "@/lib/core/languages/topics/senses";
import { clauseAt, textOf } from "@/lib/core/request/clauses";
import { turnOf } from "@/lib/core/request/turns";
import { hasNegativeWord } from "../doubt/negation";
import { measureOf } from "../numbers/measure";
import type { Mention } from "../spellings/spelling";
import { sentence } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { apartFrom, labelOf, placesOfLabel, type Label } from "../text/labels";
import { stem, stemsOfName } from "../text/names";
import { partOf } from "../text/parts";
import { textBefore, textBetween, type Place } from "../text/passage";
import { endingIn } from "../text/patterns";
import { matcher } from "../text/role-words";
import { MOST_MENTIONS } from "./asked-instead";
import type { Around, Held } from "./held";
import { isDependent, isPossessive } from "./rank";
import { arePlain, hasUnit, isInside } from "./rivals-at";

const SENSES = [...OF_PAIRS, ...OF_CONTACTS, ...OF_MOMENTS, ...OF_PEOPLE];
/** Fields that a preposition places, and that `reversed` checks. */
const DIRECTED = ["origin", "destination", "replacement"] as const;

/** In words. A label that is further from a value says nothing of it. */
const REACH = 5;
/** In characters. A longer message is no bare answer. */
const LONGEST_ANSWER = 25;

const isAfterLead = matcher(({ leads, determiners }) => endingIn(`${leads}(?: ${determiners})?`));

/** A field's label, and that of the field that it is compared with. */
type Labels = [own: Label, rival: Label];

/** Whether a bare answer is to the question with the label. Two questions take two answers, in their order. */
function answersTo(labels: Labels, mention: Place, other: Held, { index }: Around): boolean {
  const { passage } = mention;
  const second = other.mentions.find((it) => it.passage === passage);
  if (passage.text.length > LONGEST_ANSWER * (second ? 2 : 1)) return false;
  const asked = turnOf(passage, index)?.before.at(-1);
  if (!asked || labels.some((label) => placesOfLabel(label, passage).length > 0)) return false;
  const questionOf = (place: Place): number => sentence.around(place).end;
  const [own, rival] = labels.map((label) =>
    placesOfLabel(label, asked).findLast((place) => asked.text[questionOf(place)] === "?"),
  );
  if (!own) return false;
  if (!rival) return !second && questionOf(own) === asked.text.lastIndexOf("?");
  if (!second) return false;
  const [isAskedFirst, isAnsweredFirst] = [own.start < rival.start, mention.start < second.start];
  return isAskedFirst === isAnsweredFirst;
}

/** The "sets" of "4 sets of 12" are what the 4 counts. */
function countsOther(label: Place, mention: Place, other: Held): boolean {
  const isCount = (it: Mention): boolean =>
    it.scale === "number" && it.passage === label.passage && it.end + 1 === label.start;
  return textOf(label) !== stem(textOf(label)) && distance(label, mention) > 0 && other.mentions.some(isCount);
}

/** In words, where a label that follows is one further off than one that leads. */
function distance(label: Place, mention: Place): number {
  return (
    Math.max(0, textBetween(label, mention).split(" ", REACH + 2).length - 2) + Number(label.start > mention.start)
  );
}

/** In "coat the bracket with zinc", the verb is no label that makes the bracket the `coating`. */
function isVerbOfBoth(label: Place, value: Held, other: Held): boolean {
  const isLedTo = (place: Place): boolean =>
    isInside(place, partOf(label)) && isAfterLead(place.passage, textBefore(place, 24));
  if (!arePlain(value, other) || !other.mentions.some(isLedTo)) return false;
  return clauseAt(label)?.body.startsWith(textOf(label)) ?? false;
}

/** How close a label stands to a value, in one part and with the other value not between them. */
function closeness(labels: Labels, value: Held, other: Held, around: Around): number {
  const { sought, mentions } = value;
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
      // "Water is not the solute."
      const isDenied = gap.start < gap.end && hasNegativeWord(gap);
      return gap.start <= gap.end && !isOwner && !isDenied && !other.mentions.some((it) => isInside(it, gap));
    };
    const near = placesOfLabel(labels[0], mention.passage).filter(
      (place) =>
        isInside(place, partOf(mention)) && !isVerbOfBoth(place, value, other) && !countsOther(place, mention, other),
    );
    return [
      ...near.filter(isClear).map((place) => REACH - distance(place, mention)),
      answersTo(labels, mention, other, around) ? REACH : 0,
    ];
  });
  return Math.max(0, ...ranks);
}

export function isDirected({ sought }: Held): boolean {
  return DIRECTED.some((kind) => fieldWords.hold(kind, sought.name));
}

/** A description of a word or two is the field's name in the user's language. */
function labelOfField({ sought: { name, about } }: Held, senses: readonly Sense[]): Label {
  // The currency that an exchange is from is the one that is sold.
  if (fieldWords.hold("currency", name) && fieldWords.hold("origin", name)) return { words: [], senses: ["selling"] };
  if (fieldWords.hold("currency", name) && fieldWords.hold("destination", name))
    return { words: [], senses: ["buying"] };
  const translation = /^\p{L}+(?: \p{L}+)?\.?$/u.test(about) ? stemsOfName(about) : [];
  return labelOf([name, ...translation].join(" "), senses);
}

/** A unit is a label in any language: "8 horas" is for `interval_hours`, where the other field takes no such unit. */
function hasUnitOf(field: Held, rest: Held, { mentions }: Held): boolean {
  const isIn = ({ sought }: Held, mention: Place): boolean => hasUnit(mention, measureOf(sought).units);
  return mentions.every((mention) => mention.scale === "number" && isIn(field, mention) && !isIn(rest, mention));
}

interface Closeness {
  /** Of both values to the labels of their own fields. */
  straight: number;
  /** Of the one value, and of the other, to the label of the field that it is not in. */
  here: number;
  there: number;
}

export function labelsOf(value: Held, other: Held, around: Around): Closeness {
  const senses = [value, other].some(isDirected) ? [] : SENSES;
  const [own, theirs] = [labelOfField(value, senses), labelOfField(other, senses)];
  const [mine, others] = [apartFrom(own, theirs), apartFrom(theirs, own)];
  const nearOwn = (held: Held, rest: Held): number =>
    hasUnitOf(value, other, held) ? REACH : closeness([mine, others], held, rest, around);
  const nearTheirs = (held: Held, rest: Held): number =>
    hasUnitOf(other, value, held) ? REACH : closeness([others, mine], held, rest, around);
  const straight = nearOwn(value, other) + nearTheirs(other, value);
  return { straight, here: nearTheirs(value, other), there: nearOwn(other, value) };
}

export function areCrossed({ straight, here, there }: Closeness, isAlike: boolean): boolean {
  // Any two names may be of different things, so each must be close to the other's label.
  if (!isAlike) return Math.min(here, there) >= REACH - (straight === 0 ? 2 : 1) && straight < Math.min(here, there);
  // A label that stands between two like values may be either's, so one alone counts only against none.
  return straight === 0 ? here + there >= REACH - 1 : here > 0 && there > 0 && here + there > straight;
}
