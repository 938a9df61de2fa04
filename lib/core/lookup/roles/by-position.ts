// What words such as "only the second" and "hold off on the first one" do to the items of the user's own list.
import { isGrave, onlyLooks, undoes, type Doing } from "@/lib/core/request/actions";
import { clauseAt, clausesOf, textOf, type Clause } from "@/lib/core/request/clauses";
import { fitOf } from "@/lib/core/request/fit";
import { lexiconOf } from "@/lib/core/request/lexicon";
import { hasNegativeWord, isNegated } from "../doubt/negation";
import { correctionsOf } from "../doubt/taken-back";
import { ordinalsOf } from "../records/picks";
import { partOf } from "../text/parts";
import { locationOf, newestFirst, overlaps, textAfter, textBefore, type Place } from "../text/passage";
import { endingIn, startingWith } from "../text/patterns";
import { drops, isSettled, matcher, patternFor, saysLikewise } from "../text/role-words";
import { warn } from "../warnings";
import { MOST_MENTIONS } from "./asked-instead";
import type { Around, RoleDoubt } from "./held";
import { referencesAfter, speaksByPosition, type Reference } from "./positions";
import { wasAgreedTo } from "./proposals";
import { isInRequest } from "./rank";
import { mayBeOfOtherList } from "./rival-lists";
import { isInside, type Said } from "./rivals-at";

/** To pick an item is to leave the others out. To ask for it does nothing to them: "pay the second one first". */
type Weighed = Reference & { effect: "spares" | "picks" | "asks" };

/** In words. A longer order only refers to the item. */
const LONGEST_BARE_ORDER = 7;

const solelyBefore = patternFor(({ solely, leads }) => endingIn(`${solely}(?: ${leads}|( \\S+))? \\S+`));
const isAfterNotOnly = matcher(({ excluding, solely }) => endingIn(`${excluding} ${solely} \\S+`));
const isAfterRelation = matcher(({ asides, dependent }) => endingIn(`(?:${asides}|${dependent}) \\S+`));
const isBeforeSolely = matcher(({ solely }) => startingWith(`(?:\\w+ )?${solely}`));

/** "I no longer need it" is a reason to cancel, and no refusal to. */
function holdsBack(clause: Clause, doing: Doing): boolean {
  const { disowns, regret, sparing } = lexiconOf(clause.language);
  if (!["stop", "refusal", "no"].includes(clause.mood)) return isGrave(doing) && sparing.test(clause.body);
  return !(undoes(doing) && [disowns, regret].some((pattern) => pattern.test(textOf(clause))));
}

/** The clause after one with an ordinal, unless it names an item of its own. */
function sequelOf(clause: Clause): Clause | undefined {
  const clauses = clausesOf(clause.passage);
  const next = clauses[clauses.indexOf(clause) + 1];
  const namesItem = !next || /\d/.test(next.body) || ordinalsOf(next.passage).some((other) => overlaps(other, next));
  return namesItem ? undefined : next;
}

/** "The second is still open, so don't close that one", "..., leave the others", and "..., cancel the other". */
function effectOfSequel(clause: Clause, doing: Doing): "spares" | "picks" | null {
  const next = sequelOf(clause);
  if (!next) return null;
  const { others, sparing } = lexiconOf(next.language);
  if (!others.test(next.body)) return next.sentence === clause.sentence && holdsBack(next, doing) ? "spares" : null;
  if (holdsBack(next, doing) || sparing.test(next.body)) return "picks";
  return ["order", "fragment"].includes(next.mood) && !saysLikewise(next.passage, textOf(next)) ? "spares" : null;
}

/** "Postpone the first one" asks for something else, and "do the first one" does not. */
function ordersOther({ mood, body, language }: Clause, doing: Doing): boolean {
  const isAboutItAlone = mood === "order" && body.split(" ").length <= LONGEST_BARE_ORDER;
  return isAboutItAlone && ["near", "other"].includes(fitOf(body, language, doing));
}

/** "I just found the first" picks nothing. */
function isOnlyOne(ordinal: Place, { mood }: Clause, doing: Doing): boolean {
  const { passage } = ordinal;
  if (mood !== "statement" && isBeforeSolely(passage, textAfter(ordinal, 30))) return true;
  const match = solelyBefore(passage).exec(textBefore(ordinal, 50));
  return match !== null && (match[1] === undefined || isInRequest(ordinal, doing));
}

function isSpared(ordinal: Place, clause: Clause, doing: Doing): boolean {
  const part = partOf(ordinal);
  if (holdsBack(clause, doing) || isSettled(part.passage, textOf(part))) return true;
  if (clause.mood === "refusal" || clause.mood === "stop") return false;
  if (isNegated(ordinal) || (clause.mood === "fragment" && hasNegativeWord(part))) return true;
  if (drops(clause.passage, textOf(clause)))
    return !isInRequest(ordinal, doing) && fitOf(clause.body, clause.language, doing) !== "own";
  return ordersOther(clause, doing);
}

function isCorrection(ordinal: Place): boolean {
  return correctionsOf(ordinal.passage).some(({ scope }) => overlaps(scope, ordinal));
}

/** Null where the words only name the item: "the first one is urgent". */
function effectOf({ ordinal, list }: Reference, doing: Doing): Weighed["effect"] | null {
  if (isAfterNotOnly(ordinal.passage, textBefore(ordinal, 50))) return null;
  const clause = clauseAt(ordinal);
  if (clause && isOnlyOne(ordinal, clause, doing)) return "picks";
  if (!clause || isSpared(ordinal, clause, doing)) return "spares";
  const isAskedFor = clause.mood !== "question" && isInRequest(ordinal, doing);
  const sequel = effectOfSequel(clause, doing);
  if (sequel === "picks" || (sequel && !isAskedFor)) return sequel;
  // A list that was only stated is asked for by position alone.
  const isOnlyStated = ![list[0], list.at(-1)].some((item) => item && isInRequest(item, doing));
  const isAnswer = clause.mood === "fragment" && clausesOf(clause.passage).length === 1;
  if (isOnlyStated && (isAskedFor || isAnswer || isCorrection(ordinal))) return "picks";
  return isAskedFor ? "asks" : null;
}

/** The words that spare an item, or that have since picked another. One message may pick several. */
function leavingOut(said: Said, references: Reference[], around: Around): Weighed | undefined {
  const weighed = references.flatMap((reference) => {
    const effect = effectOf(reference, around.doing());
    return effect ? [{ ...reference, effect }] : [];
  });
  // "The one after the first" picks some other item, and so may "the first" after two lists.
  const mayPickOther = (words: Weighed): boolean =>
    words.effect === "picks" &&
    (isAfterRelation(words.ordinal.passage, textBefore(words.ordinal, 30)) ||
      mayBeOfOtherList(words.ordinal, words.list, said, around));
  const own = weighed.find((it) => it.item !== undefined && isInside(said.mention, it.item) && !mayPickOther(it));
  const overrules = ({ ordinal }: Weighed): boolean =>
    !own ||
    (newestFirst(ordinal, own.ordinal) < 0 && (ordinal.passage !== own.ordinal.passage || isCorrection(ordinal)));
  // "Skip the third", after two lists of two, may be of any item.
  const mayLeaveOut = ({ effect, item }: Weighed): boolean => effect === "picks" || (effect === "spares" && !item);
  return own?.effect === "spares" ? own : weighed.find((other) => mayLeaveOut(other) && overrules(other));
}

/** "Cancel A-1 and A-2", then "hold off on the first one", and the draft cancels A-1. */
export const byPosition: RoleDoubt = (value, around) => {
  if (onlyLooks(around.doing()) || !speaksByPosition(around.index.user())) return null;
  for (const mention of value.mentions.slice(0, MOST_MENTIONS)) {
    const references = referencesAfter({ value, mention }, around);
    if (references === "unread") return warn("unread");
    const words = leavingOut({ value, mention }, references, around);
    if (words) {
      const code = words.effect === "spares" ? "taken_back" : "other_role";
      return wasAgreedTo(value, around) ? null : warn(code, undefined, locationOf(partOf(words.ordinal)));
    }
    // To ask for it by name settles all that came before.
    if (isInRequest(mention, around.doing())) return null;
  }
  return null;
};
