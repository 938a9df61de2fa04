// "Ann, Bob and Cy get 10, 20 and 30 respectively": two lists whose items go together by their order.
import { sentence } from "../text/clauses";
import { textAfter, textBefore, type Place } from "../text/passage";
import { endingIn, wholeWords } from "../text/patterns";
import { matcher, patternFor } from "../text/role-words";

const saysRespectively = matcher(({ respectively }) => wholeWords(respectively));
const isAfterAnd = matcher(({ determiners }, { grammar }) => endingIn(`${grammar.and}(?: ${determiners})? \\W?`));
const restOfList = patternFor((_, { grammar }) => new RegExp(`^((?:, [^ ,]+(?: [^ ,]+)??)*?),? (?:${grammar.and}|&) `));

export function isListedInTurn(place: Place): boolean {
  return saysRespectively(place.passage, sentence.after(place));
}

/** How many items of its list follow a place; null if it is in none. */
function itemsAfter(place: Place): number | null {
  if (isAfterAnd(place.passage, textBefore(place, 20))) return 0;
  const between = restOfList(place.passage).exec(textAfter(place))?.[1];
  return between === undefined ? null : between.split(",").length;
}

export function areAtOtherTurns(a: Place, b: Place): boolean {
  const turns = isListedInTurn(a) ? [a, b].map(itemsAfter) : [null];
  return !turns.includes(null) && turns[0] !== turns[1];
}
