// How a sentence stands towards a word: it asks for it, reports it, or only brings it up.
import { rememberInJudgement } from "@/lib/core/remember";
import type { Doing } from "@/lib/core/request/actions";
import { clauseAt, textOf, type Clause } from "@/lib/core/request/clauses";
import { fitOf } from "@/lib/core/request/fit";
import { isNegated } from "../doubt/negation";
import { partOf } from "../text/parts";
import { textAfter, textBefore, type Passage, type Place } from "../text/passage";
import { endingIn, startingWith, wholeWords } from "../text/patterns";
import { isSettled, matcher } from "../text/role-words";
import type { Around } from "./held";
import { isInRequest } from "./rank";

const RULED_OUT = -3;
/** It is how things were, usually are, or may stay. */
export const FORMER = -2;
/** It is in a reason or a condition. */
const BACKGROUND = -1;
export const STATED = 0;
export const WISHED = 1;
export const ASKED = 2;

/** A message of no more words is an answer, or a request without its verb. */
const LONGEST_ANSWER = 4;
/** In words. A longer part after an order says something of its own. */
const LONGEST_ITEM = 6;
/** In characters, on either side. */
const REACH = 100;

const isWished = matcher(({ wanted }) => wholeWords(wanted));
const suffices = matcher(({ sufficing }) => startingWith(`(?:\\S+ )?${sufficing}`));
const sufficesBefore = matcher(({ sufficing }) => endingIn(sufficing));
const isAside = matcher(({ asides }) => endingIn(`${asides}(?: \\S+){0,5} \\W?`));
const isHabit = matcher(({ habitual }) => wholeWords(habitual));

/** False where no word of a message can be `FORMER`. That is told without reading its clauses. */
export const mayBeFormer = rememberInJudgement(
  (passage: Passage): boolean => isHabit(passage, passage.text) || isSettled(passage, passage.text),
);

/** An order's own words, and no statement that was taken for one or has been joined to it. */
function isOrdered(place: Place, clause: Clause | undefined, doing: Doing): boolean {
  if (isInRequest(place, doing)) return true;
  if (clause?.mood !== "order" || (clause.bare && fitOf(clause.body, clause.language, doing) === "other")) return false;
  const part = partOf(place);
  return part.start <= clause.start + 1 || textOf(part).split(" ", LONGEST_ITEM + 1).length <= LONGEST_ITEM;
}

export function standingOf(place: Place, { doing }: Pick<Around, "doing">): number {
  const [{ passage }, part, clause] = [place, partOf(place), clauseAt(place)];
  const lead = textBefore(place, Math.min(REACH, Math.max(0, place.start - Math.max(part.start, clause?.start ?? 0))));
  const words = `${textBefore(place, Math.min(REACH, place.start - part.start))}${textAfter(place, Math.min(REACH, Math.max(0, part.end - place.end)))}`;
  if (isNegated(place)) return RULED_OUT;
  if (suffices(passage, textAfter(place, 30)) || sufficesBefore(passage, lead)) return WISHED;
  if (isHabit(passage, lead)) return FORMER;
  if (isAside(passage, lead) || clause?.mood === "condition") return BACKGROUND;
  if (isOrdered(place, clause, doing())) return ASKED;
  if (isHabit(passage, words) || isSettled(passage, words)) return FORMER;
  if (passage.text.split(" ", LONGEST_ANSWER + 1).length <= LONGEST_ANSWER) return ASKED;
  return isWished(passage, lead) ? WISHED : STATED;
}
