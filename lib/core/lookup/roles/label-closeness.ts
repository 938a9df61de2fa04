import { clauseAt, textOf } from "@/lib/core/request/clauses";
import { turnOf } from "@/lib/core/request/turns";
import { sentence } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { placesOfLabel, type Label } from "../text/labels";
import { partOf } from "../text/parts";
import { overlaps, textBefore, textBetween, type Place } from "../text/passage";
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
export function closeness(label: Label, value: Held, other: Held, around: Around): number {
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
    const near = placesOfLabel(label, mention.passage).filter(
      (place) => isInside(place, partOf(mention)) && !isVerbOfBoth(place, value, other),
    );
    return [
      ...near.filter(isClear).map((place) => REACH - distance(place, mention)),
      answersTo(label, mention, around) ? REACH : 0,
    ];
  });
  return Math.max(0, ...ranks);
}
