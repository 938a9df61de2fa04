import { overlaps, type Place } from "../lookup/text/passage";
import { isGrave } from "./actions";
import { bearingOf, type Bearing } from "./bearing";
import type { CallTerms } from "./call-terms";
import { clausesOf, isQualified, type Clause } from "./clauses";
import { conditionalsIn, type Conditional } from "./conditions";
import { fitOf } from "./fit";
import { largerWordsOf } from "./lexicon";
import { isPassedOn } from "./passed-on";
import type { Turn } from "./turns";

/** A clause, with what it does for one call. `quoted` is a request only on the word of the model or a reviewer. */
export interface Heard {
  clause: Clause;
  turn: Turn;
  bearing: Bearing | "quoted";
  /** The conditions that it hangs on. */
  conditions: Conditional[];
}

export const ASKING: readonly Heard["bearing"][] = ["asks", "leans", "agrees", "quoted"];

/** A quote cannot make a request of a question, or of an order for something else where the call is grave. */
function mayBeQuoted(clause: Clause, terms: CallTerms): boolean {
  if (clause.mood === "question" || clause.mood === "condition") return false;
  return !(clause.mood === "order" && isGrave(terms) && fitOf(clause.body, clause.language, terms) === "other");
}

/** "Wait for my call, then pay" is no stop that the order lifts. */
function asCondition(clause: Clause, next: Clause | undefined, terms: CallTerms): Clause {
  const waitsFor = clause.mood === "stop" && next?.sentence === clause.sentence && next.mood === "order";
  const { body, language } = clause;
  return waitsFor && largerWordsOf(body, language).length > 0 && fitOf(body, language, terms) !== "other"
    ? { ...clause, mood: "condition" }
    : clause;
}

export function hearTurn(turn: Turn, terms: CallTerms, quote: Place | undefined): Heard[] {
  const said = clausesOf(turn.passage);
  const clauses = said
    .map((clause, position) => asCondition(clause, said[position + 1], terms))
    .filter((clause, position) => position === 0 || !isPassedOn(clause, terms));
  const conditionals = conditionalsIn(clauses);
  return clauses.map((clause, position): Heard => {
    const next = clauses[position + 1];
    const isWithheld = next?.mood !== "condition" && isQualified(clause, next);
    const bearing = isWithheld ? "none" : bearingOf(clause, turn, terms);
    const isQuoted = quote?.passage === clause.passage && overlaps(quote, clause) && mayBeQuoted(clause, terms);
    const isSpoken = ASKING.includes(bearing) || bearing === "stops" || bearing === "declines";
    // A condition that is a sentence by itself hangs on nothing, and is carried by its own clause.
    const conditions = conditionals.filter(({ governs, place }) =>
      governs.length > 0 ? governs.includes(clause) : place.end === clause.end,
    );
    return { clause, turn, bearing: isQuoted && !isSpoken ? "quoted" : bearing, conditions };
  });
}

/** Words on another record are about another call, unless the user has put this one in its place since. */
export function withoutRivals(heard: Heard[], terms: CallTerms): Heard[] {
  const lastAmended = heard.findLastIndex(({ bearing, clause }) => bearing === "amends" && !terms.namesRival(clause));
  return heard.map((each, position) => {
    if (each.bearing === "none" || !terms.namesRival(each.clause)) return each;
    return ASKING.includes(each.bearing) && position < lastAmended ? each : { ...each, bearing: "none" };
  });
}
