import type { Place } from "../lookup/text/passage";
import { isGrave } from "./actions";
import { foreignWords } from "./bearing";
import type { CallTerms } from "./call-terms";
import type { Clause } from "./clauses";
import { ASKING, type Heard } from "./heard";
import { contentOf, lexiconOf } from "./lexicon";
import { proposalFit } from "./proposal-fit";

/** Where the request stands after all that the user said. */
export interface Standing {
  /** The clause that asks for the action. */
  asked: Heard | null;
  /** The clause that holds it back, if the user has not asked again since. */
  stop: Heard | null;
  /** The user's newest words that leave it open: no yes to "shall I?", or a later remark that was not understood. */
  unanswered: Place | null;
}

/** A no or a refusal beside a request in the same message is about something else, if it says what. */
function isAside({ bearing, clause }: Heard, turn: readonly Heard[]): boolean {
  if (bearing !== "declines") return false;
  const wants = turn.some((other) => ASKING.includes(other.bearing) || other.bearing === "goesOn");
  if (clause.mood === "stop") return turn.some((other) => other.bearing === "asks" || other.bearing === "agrees");
  const isNextStep =
    clause.mood === "order" &&
    turn.some((other) => other.bearing === "asks" && other.clause.sentence === clause.sentence);
  if (clause.mood !== "no") return wants && (isNextStep || contentOf(clause.body, clause.language).length > 0);
  const explains = turn.some((other) => other.clause.sentence === clause.sentence && other.clause.mood === "statement");
  return wants && (explains || turn[0]?.turn.prompt()?.hasAside === true);
}

function lifts({ bearing, clause, turn }: Heard, stop: Heard, asked: Heard | null, terms: CallTerms): boolean {
  if (bearing === "asks" || bearing === "agrees" || bearing === "goesOn") return true;
  if (bearing === "leans") return turn === stop.turn || !isGrave(terms) || foreignWords(clause, terms).length === 0;
  // "No, make that 60" corrects, and so does "No, the blue one" where the call can be undone.
  if (bearing === "amends") return turn === stop.turn;
  if (isGrave(terms)) return false;
  if (turn !== stop.turn)
    return (
      (bearing === "steers" || bearing === "quoted") &&
      clause.mood === "order" &&
      (asked === null || terms.countIn(asked.clause) === 0)
    );
  const corrects = bearing === "steers" || (clause.mood === "fragment" && clause.sentence === stop.clause.sentence);
  return stop.clause.mood === "no" && corrects;
}

/** No question, and no order with a verb that the pack knows. */
function isRemark({ mood, bare, body, language }: Clause): boolean {
  return mood === "statement" || mood === "fragment" || (bare === true && !lexiconOf(language).verb.test(body));
}

/** Nobody asked for it, so it may be a stop in words that no pack lists. */
function isUnclear({ clause, turn }: Heard, terms: CallTerms): boolean {
  return isRemark(clause) && !turn.prompt()?.hasAside && terms.besideTimes(clause).length > 0;
}

function unansweredAfter({ asked, unanswered }: Standing, turn: readonly Heard[], terms: CallTerms): Place | null {
  const replies = turn.some(({ bearing, clause }) => {
    const isHeard = bearing !== "none" && !(bearing === "steers" && isRemark(clause));
    // The value of "solute: salt" is no clause of its own, since it counts as text that is passed on.
    const isLabel = clause.mood === "fragment" && clause.passage.text[clause.end] === ":";
    return isHeard || (clause.mood !== "question" && terms.countIn(isLabel ? clause.sentence : clause) > 0);
  });
  if (replies) return null;
  const prompt = turn[0]?.turn.prompt();
  if (prompt && proposalFit(prompt, terms) === "own") return turn[0]?.clause.sentence ?? null;
  const mayStop = asked !== null && !turn.some(({ clause }) => clause.mood === "order" && !isRemark(clause));
  return (mayStop ? turn.find((heard) => isUnclear(heard, terms))?.clause.sentence : undefined) ?? unanswered;
}

function followTurn(before: Standing, turn: readonly Heard[], terms: CallTerms): Standing {
  let { asked, stop } = before;
  for (const heard of turn) {
    const { bearing, conditions } = heard;
    if (bearing === "stops" || bearing === "declines") {
      // "If it costs more, don't" sets a condition.
      if (!isAside(heard, turn) && !conditions.some(({ leads }) => leads)) stop = heard;
      continue;
    }
    if (stop !== null && lifts(heard, stop, asked, terms)) {
      // "Don't pay 500, but 50" asks too.
      if (bearing === "amends" && stop.clause.mood === "refusal") asked ??= heard;
      stop = null;
    }
    // A go-ahead may come after a question in between.
    if (bearing === "goesOn" && before.unanswered !== null) asked ??= heard;
    // The words that name the action say more than a yes to them.
    if (bearing === "asks" || (ASKING.includes(bearing) && asked?.bearing !== "asks")) asked = heard;
  }
  return { asked, stop, unanswered: unansweredAfter(before, turn, terms) };
}

export function follow(heard: readonly Heard[], terms: CallTerms): Standing {
  const turns: Heard[][] = [];
  for (const each of heard) {
    const last = turns.at(-1);
    if (last?.[0]?.turn === each.turn) last.push(each);
    else turns.push([each]);
  }
  const silence: Standing = { asked: null, stop: null, unanswered: null };
  return turns.reduce((standing, turn) => followTurn(standing, turn, terms), silence);
}
