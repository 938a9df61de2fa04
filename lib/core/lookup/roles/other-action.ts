import { clauseAt, textOf, type Clause } from "@/lib/core/request/clauses";
import { fitOf, type Fit } from "@/lib/core/request/fit";
import { largerWordsOf } from "@/lib/core/request/lexicon";
import { asksForOldValue } from "../doubt/old-value";
import { stem } from "../text/names";
import { partAt, partsOf } from "../text/parts";
import { locationOf, textBefore, type Place } from "../text/passage";
import { endingIn, wholeWords } from "../text/patterns";
import { matcher, patternFor } from "../text/role-words";
import { warn } from "../warnings";
import type { Around, RoleDoubt } from "./held";
import { wasAgreedTo } from "./proposals";
import { idleRivalsIn, isInside, mayHaveRivals, type Said } from "./rivals-at";

const MOST_MENTIONS = 4;
/** How many parts before and after its own an order is looked for. */
const NEIGHBOURS = 2;
/** In words. One that the pack lacks may have a particle: "back up". */
const LONGEST_VERB = 2;

const saysLikewise = matcher((_, { corrections, phrasing }) => wholeWords(`${corrections.adds}|${phrasing.forAll}`));
const prepositionsIn = patternFor((_, { grammar }) => endingIn(`(${grammar.prepositions})(?: ${grammar.the})? \\W?`));

function prepositionBefore(place: Place): string | undefined {
  return prepositionsIn(place.passage).exec(textBefore(place, 20))?.[1];
}

/** Whether a mention's part opens with a verb of its own, which does not ask for this call. */
function ordersSomethingElse({ value, mention }: Said, part: Place, { language }: Clause, around: Around): boolean {
  const doing = around.doing();
  const lead = mention.passage.text.slice(part.start, mention.start).trim();
  const words = largerWordsOf(lead, language).filter(
    (word) => ![...value.sought.stems, ...doing.stems.slice(1)].includes(stem(word)),
  );
  if (words.length === 0 || saysLikewise(part.passage, textOf(part))) return false;
  const fit = fitOf(textOf(part).trim(), language, doing);
  // "Send Ann 50" pays her, and "send Ann the receipt" does not.
  if (fit === "near")
    return (
      around.beside.length > 0 && !around.beside.some(({ mentions }) => mentions.some((other) => isInside(other, part)))
    );
  const isValue = /\d/.test(lead) || around.usedAt({ ...part, end: mention.start }).length > 0;
  const isVerb = !isValue && words.length <= LONGEST_VERB && lead.startsWith(words[0] ?? "");
  return fit === "other" || (fit === "none" && isVerb);
}

/** The value that the order for this call has, where the mention is in an order for something else. */
function orderedInstead(said: Said, around: Around): Place | undefined {
  const { mention } = said;
  const [parts, at] = [partsOf(mention.passage), partAt(mention)];
  const asks = (part: Place): boolean => {
    const clause = clauseAt(part);
    const fit = (words: string): Fit | null =>
      clause?.mood === "order" ? fitOf(words, clause.language, around.doing()) : null;
    return fit(textOf(part).trim()) === "own";
  };
  const own = parts[at];
  const neighbours = parts
    .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
    .filter((part) => part !== own && mayHaveRivals(part, said, around));
  const clause = neighbours.length > 0 ? clauseAt(mention) : undefined;
  if (!own || !clause || !["order", "fragment"].includes(clause.mood)) return undefined;
  if (!ordersSomethingElse(said, own, clause, around)) return undefined;
  return neighbours
    .filter(asks)
    .flatMap((part) => idleRivalsIn(part, said, around))
    .find((rival) => prepositionBefore(rival) === prepositionBefore(mention));
}

/** "Bill it to Ghent and ship it to Leuven", and the draft ships it to Ghent. */
export const forOtherAction: RoleDoubt = (value, around) => {
  if (around.rows.size > 1 || asksForOldValue(value.sought)) return null;
  let ordered: Place | undefined;
  for (const mention of value.mentions.slice(0, MOST_MENTIONS)) {
    ordered = orderedInstead({ value, mention }, around);
    if (!ordered) return null;
  }
  return ordered && !wasAgreedTo(value, around) ? warn("other_role", undefined, locationOf(ordered)) : null;
};
