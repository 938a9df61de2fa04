import type { Place } from "../lookup/text/passage";
import type { CallTerms } from "./call-terms";
import { ASKING, type Heard } from "./heard";
import { contentOf } from "./lexicon";

function mayBeAboutTheCall({ bearing, clause }: Heard): boolean {
  if (bearing !== "none" && bearing !== "steers") return true;
  // A condition by itself, or one on words that could mean anything: "That is fine if it is free."
  const isVague = clause.mood !== "order" && clause.mood !== "question";
  return clause.mood === "condition" || (isVague && contentOf(clause.body, clause.language).length <= 1);
}

/**
 * Once a message has asked for the call outright and has moved on to a question or another order, its conditions are
 * about that, unless they hang on a stop or on words that name this call.
 */
function hasMovedOn(before: readonly Heard[], { bearing, clause, turn }: Heard, terms: CallTerms): boolean {
  const namesCall =
    terms.countIn(clause) > 0 || (bearing === "asks" && contentOf(clause.body, clause.language).length === 0);
  if (bearing === "stops" || bearing === "declines" || namesCall) return false;
  const earlier = before.filter((heard) => heard.turn === turn && heard.clause.sentence !== clause.sentence);
  const asked = earlier.findLastIndex((heard) => ASKING.includes(heard.bearing) && heard.conditions.length === 0);
  const isOther = (heard: Heard): boolean =>
    heard.bearing === "none" && ["question", "order"].includes(heard.clause.mood);
  return asked >= 0 && earlier.slice(asked).some(isOther);
}

/** How far back in a message its subject is looked for. */
const MOST_BEFORE = 60;

/** The conditions on a call that no plain go-ahead in a later message has settled. */
export function unsettled(about: readonly Heard[], terms: CallTerms): Place[] {
  const goAhead = about.findLast(
    ({ bearing, conditions }) => ["asks", "agrees", "goesOn"].includes(bearing) && conditions.length === 0,
  );
  const settled = about.findIndex(({ turn }) => turn === goAhead?.turn);
  const since = about.slice(Math.max(0, settled));
  const conditional = since.filter((heard, position) => {
    if (heard.conditions.length === 0 || !mayBeAboutTheCall(heard)) return false;
    return !hasMovedOn(since.slice(Math.max(0, position - MOST_BEFORE), position), heard, terms);
  });
  return [...new Set(conditional.flatMap(({ conditions }) => conditions.map(({ place }) => place)))];
}
