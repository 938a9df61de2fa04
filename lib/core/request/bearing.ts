import { isNegated } from "../lookup/doubt/negation";
import { actionsIn, isGrave, undoes } from "./actions";
import type { CallTerms } from "./call-terms";
import { textOf, type Clause } from "./clauses";
import { fitOf, type Fit } from "./fit";
import { contentOf, largerWordsOf, lexiconOf } from "./lexicon";
import { proposalFit } from "./proposal-fit";
import type { Turn } from "./turns";

/**
 * What a clause does for one call. `asks` names the action, and `leans` asks in looser words that are tied to the call.
 * `goesOn` says to act without saying on what, and `amends` gives a value. `steers` is any other order that may be
 * about the call. `declines` is a stop that may be about something else that the same message asks for.
 */
export type Bearing = "asks" | "leans" | "agrees" | "goesOn" | "amends" | "steers" | "stops" | "declines" | "none";

function isBare({ body, language }: Clause): boolean {
  return contentOf(body, language).length === 0;
}

/** "Send it" may be about a payment, and "send a mail" is not. */
function isOpenEnded(clause: Clause, fit: Fit): boolean {
  return isBare(clause) && (fit !== "near" || largerWordsOf(clause.body, clause.language).length <= 1);
}

/** The words of a clause that are neither empty nor a value of the call. */
export function foreignWords(clause: Clause, terms: CallTerms): string[] {
  let text = clause.body.replace(lexiconOf(clause.language).amending, " ");
  for (const mention of terms.mentionsIn(clause)) text = text.replace(textOf({ ...mention, ...mention.reach }), " ");
  return contentOf(text, clause.language).filter((word) => !terms.namesTool(word));
}

function amends(clause: Clause, terms: CallTerms): boolean {
  const mentions = terms.mentionsIn(clause);
  return mentions.length > 0 && !mentions.some(isNegated) && foreignWords(clause, terms).length <= 1;
}

function isTied(clause: Clause, terms: CallTerms): boolean {
  if (!isGrave(terms)) return terms.countIn(clause) > 0 || terms.namesTool(clause.body);
  if (!terms.actions.includes("pay")) return false;
  // In "I owe Ann 50, send it over" the values come first. An amount may have been corrected since.
  const named = terms.mentionsIn(foreignWords(clause, terms).length <= 1 ? clause.sentence : clause);
  return named.length > 1 || named.some(({ scale }) => scale === "number" || /\d/.test(clause.body));
}

/** "Stop the payment", "cancel my request", and "cancel it" where the call does no cancelling. */
function callsOff(clause: Clause, terms: CallTerms): boolean {
  const { callingOff, requestNoun } = lexiconOf(clause.language);
  const verb = callingOff.exec(clause.body);
  if (verb === null) return false;
  const object = clause.body.slice(verb[0].length).trim();
  const [noun = ""] = object.split(" ");
  if (requestNoun.test(noun) || (noun !== "" && fitOf(noun, clause.language, terms) === "own")) return true;
  return object === "" && fitOf(clause.body, clause.language, terms) !== "own";
}

/** "Keep R-1" and "leave it open", where the call does away with something. */
function spares(clause: Clause, terms: CallTerms): boolean {
  const { sparing, backReference } = lexiconOf(clause.language);
  const verb = sparing.exec(clause.body);
  if (verb === null || !isGrave(terms) || !undoes(terms)) return false;
  const isNamed = terms.mentionsIn(clause).some(({ sought }) => /\d|\./.test(sought.text));
  return (
    isNamed ||
    (backReference.test(clause.body.slice(verb[0].length)) && actionsIn(clause.body, clause.language).length === 0)
  );
}

/** A statement or a fragment gives a value, turns away from a grave call, or says nothing of it. */
function ofRemark(clause: Clause, turn: Turn, terms: CallTerms): Bearing {
  if (amends(clause, terms)) return "amends";
  const turns = isGrave(terms) && lexiconOf(clause.language).turning.test(textOf(clause.sentence));
  const isAway = turns && !turn.prompt()?.hasAside && terms.countIn(clause.sentence) === 0;
  return isAway && terms.besideTimes(clause).length > 0 ? "declines" : "none";
}

function ofFragment(clause: Clause, fit: Fit, turn: Turn, terms: CallTerms): Bearing {
  const { body, language } = clause;
  // It may open with the tool's own verb, pick "the refund" from an offer, or do without a verb: "kitchen lights off".
  const opensWithTool = terms.namesTool(body.split(" ", 1).join("")) && body.includes(" ");
  const isPicked = body !== "" && isBare(clause) && turn.prompt() !== null;
  if (fit === "own" && (opensWithTool || isPicked)) return "asks";
  if (lexiconOf(language).again.test(body) && isBare(clause)) return "goesOn";
  const isTerse = !isGrave(terms) && fit !== "other" && turn.prompt() === null && terms.countIn(clause) > 0;
  const isWhole = terms.countIn(clause) > 1 || terms.namesTool(body) || fit === "own";
  return isTerse && isWhole && foreignWords(clause, terms).length <= 1 ? "leans" : ofRemark(clause, turn, terms);
}

function ofOrder(clause: Clause, fit: Fit, terms: CallTerms): Bearing {
  if (callsOff(clause, terms)) return "declines";
  if (spares(clause, terms)) return "stops";
  if (fit === "own") return "asks";
  if (fit === "other") return "none";
  if (terms.actions.includes("create") && lexiconOf(clause.language).picking.test(textOf(clause).trim()))
    return "leans";
  const isOneValue = fit === "none" && terms.countIn(clause) === 1 && !terms.namesTool(clause.body);
  if (isTied(clause, terms) && !(isOneValue && amends(clause, terms))) return "leans";
  if (amends(clause, terms)) return "amends";
  return isOpenEnded(clause, fit) ? "goesOn" : "steers";
}

function ofRefusal(clause: Clause, fit: Fit, terms: CallTerms): Bearing {
  const { disowns, others } = lexiconOf(clause.language);
  if (others.test(clause.body) || fit === "other") return "none";
  const isReason = disowns.test(textOf(clause)) && undoes(terms);
  if (isReason && fit !== "own") return "none";
  if (isOpenEnded(clause, fit)) return "stops";
  if (terms.countIn(clause) > 0 && fit !== "none")
    return foreignWords(clause, terms).length === 0 ? "stops" : "declines";
  return fit === "own" || (fit === "none" && terms.namesTool(clause.body)) ? "declines" : "none";
}

function ofStop(clause: Clause, fit: Fit, turn: Turn, terms: CallTerms): Bearing {
  const { regret, correcting } = lexiconOf(clause.language);
  if (fit === "other" && !isBare(clause) && terms.countIn(clause) === 0) return "none";
  if (!undoes(terms) || !regret.test(textOf(clause)) || correcting.test(textOf(clause.sentence))) return "stops";
  // It may be the answer to "why?", or the reason for what the same message asks.
  return turn.prompt()?.proposals.length === 0 && turn.prompt()?.hasAside ? "none" : "declines";
}

function ofAnswer({ mood }: Clause, turn: Turn, terms: CallTerms): Bearing {
  const prompt = turn.prompt();
  const fit = prompt === null ? "none" : proposalFit(prompt, terms);
  if (mood === "no") {
    if (fit === "other" || (prompt?.hasAside && prompt.proposals.length === 0)) return "none";
    return prompt?.holdsBack ? "none" : "declines";
  }
  if (mood === "yes" && prompt?.holdsBack) return "stops";
  if (fit === "own") return "agrees";
  return fit !== "other" && (mood === "goAhead" || fit === "near") ? "goesOn" : "none";
}

/** "Go ahead and add a note" agrees to what was proposed, but by itself it says to go on with nothing else. */
function ofGoAhead(clause: Clause, turn: Turn, terms: CallTerms): Bearing {
  const rest = { ...clause, body: clause.body.replace(lexiconOf(clause.language).goAhead, "").trim() };
  const fit = fitOf(rest.body, rest.language, terms);
  if (fit === "own") return "asks";
  if (fit === "near" && isTied(rest, terms)) return "leans";
  if (fit === "other" && !terms.namesTool(rest.body)) return "none";
  const answer = ofAnswer(clause, turn, terms);
  return answer === "goesOn" && fit !== "none" && !isOpenEnded(rest, fit) ? "none" : answer;
}

export function bearingOf(clause: Clause, turn: Turn, terms: CallTerms): Bearing {
  const { mood, body, language } = clause;
  if (mood === "condition" || mood === "question") return "none";
  if (mood === "yes" || mood === "no") return ofAnswer(clause, turn, terms);
  if (mood === "statement") return ofRemark(clause, turn, terms);

  const fit = fitOf(body, language, terms);
  if (mood === "fragment") return ofFragment(clause, fit, turn, terms);
  if (mood === "stop") return ofStop(clause, fit, turn, terms);
  if (mood === "refusal") return ofRefusal(clause, fit, terms);
  if (mood === "order") return ofOrder(clause, fit, terms);
  return ofGoAhead(clause, turn, terms);
}
