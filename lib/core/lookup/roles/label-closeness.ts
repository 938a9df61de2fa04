import { clauseAt, textOf } from "@/lib/core/request/clauses";
import { turnOf } from "@/lib/core/request/turns";
import { hasNegativeWord } from "../doubt/negation";
import type { Mention } from "../spellings/spelling";
import { sentence } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { placesOfLabel, type Label } from "../text/labels";
import { stem } from "../text/names";
import { partOf } from "../text/parts";
import { textBefore, textBetween, type Place } from "../text/passage";
import { endingIn } from "../text/patterns";
import { matcher } from "../text/role-words";
import { MOST_MENTIONS } from "./asked-instead";
import type { Around, Held } from "./held";
import { isDependent, isPossessive } from "./rank";
import { arePlain, isInside } from "./rivals-at";

/** In words. A label that is further from a value says nothing of it. */
export const REACH = 5;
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
  if (rival) return second !== undefined && own.start < rival.start === mention.start < second.start;
  return !second && questionOf(own) === asked.text.lastIndexOf("?");
}

/** The "sets" of "4 sets of 12" are what the 4 counts. */
function countsOther(label: Place, mention: Place, other: Held): boolean {
  const isCount = (it: Mention): boolean =>
    it.scale === "number" && it.passage === label.passage && it.end + 1 === label.start;
  return textOf(label) !== stem(textOf(label)) && distance(label, mention) > 0 && other.mentions.some(isCount);
}

/** "Water is not the solute." */
function isDenied(label: Place, mention: Place): boolean {
  const between = { ...label, start: Math.min(label.end, mention.end), end: Math.max(label.start, mention.start) };
  return between.start < between.end && hasNegativeWord(between);
}

/** In words, where a label that follows is one further off than one that leads. */
function distance(label: Place, mention: Place): number {
  return (
    Math.max(0, textBetween(label, mention).split(" ", REACH + 2).length - 2) + Number(label.start > mention.start)
  );
}

/** In "coat the bracket with zinc", the verb is no label that makes the bracket the `coating`. */
function isVerbOfBoth(label: Place, value: Held, other: Held): boolean {
  const [part, clause] = [partOf(label), clauseAt(label)];
  const isLedTo = (place: Place): boolean => isInside(place, part) && isAfterLead(place.passage, textBefore(place, 24));
  return (
    arePlain(value, other) &&
    other.mentions.some(isLedTo) &&
    clause !== undefined &&
    clause.body.startsWith(textOf(label))
  );
}

/** How close a label stands to a value, in one part and with the other value not between them. */
export function closeness(labels: Labels, value: Held, other: Held, around: Around): number {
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
      return gap.start <= gap.end && !isOwner && !other.mentions.some((it) => isInside(it, gap));
    };
    const near = placesOfLabel(labels[0], mention.passage).filter(
      (place) =>
        isInside(place, partOf(mention)) &&
        !isVerbOfBoth(place, value, other) &&
        !countsOther(place, mention, other) &&
        !isDenied(place, mention),
    );
    return [
      ...near.filter(isClear).map((place) => REACH - distance(place, mention)),
      answersTo(labels, mention, other, around) ? REACH : 0,
    ];
  });
  return Math.max(0, ...ranks);
}
