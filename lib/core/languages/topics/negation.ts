import type { Words } from "./words";

export interface Negation {
  /** Phrases with a negative word in them that rule nothing out. A limit is another kind of doubt. */
  harmless: Words;
  /** They forbid all that follows in their clause. */
  forbids: Words;
  /** They rule out the thing that they come before, or a list of such things. */
  excludes: Words;
  /** They rule out the thing that they follow. */
  refuses: Words;
  /** The same from the next clause, with the punctuation before them: "Friday? No." */
  refusesLater: Words;
  /** Before a thing of which only a part is wrong: "the address on order". */
  partOfIt: Words;
  /** Articles and prepositions, which may come between a negative word and its thing. */
  small: Words;
  nor: Words;
  /** After "and", these start a new request, which a negation before it does not reach. */
  newRequest: Words;
  /** These end a negation's reach by themselves. */
  endsReach: Words;
  /** A colon after these does not. */
  beforeList: Words;
  /** They rule out the rest of a clause that is no report. */
  reachesOn: Words;
  /** Near the end of such a clause, they rule out what came before. */
  reachesBack: Words;
  /** They do not reach back past these. */
  stopsReachBack: Words;
  /** With these a clause reports, and forbids nothing. */
  reports: Words;
  /** The same for a word after `reachesBack`. */
  participles: Words;
  /** The end of a sentence so far, that rules out what comes next, though a clause has ended in it. */
  rulesOutNext: Words;
  /** "Anyone but", after which no new clause starts. */
  allBut: Words;
  /** The two halves of "leave Bob out". */
  leave: Words;
  out: Words;
  /** Before what takes the place of the thing that was ruled out: "not 500, but 50". */
  rather: Words;
  /** Before and after a thing that is unwanted, and the request to undo it that then follows. */
  unwantedBefore: Words;
  unwantedAfter: Words;
  undoIt: Words;
}
