import { readNumbers, type NumberReading } from "../numbers/read-numbers";
import { clause, sentence } from "../text/clauses";
import { wordsOf } from "../text/language-of";
import { textAfter, type Place } from "../text/passage";
import { NO_SETTING } from "../text/reader";
import { negativeWords } from "./negative-words";

/** A place, with the words of its clause on either side. */
interface Around {
  place: Place;
  before: string;
  after: string;
  patterns: ReturnType<typeof negativeWords>;
}

function isRuledOutBy(before: string, { patterns }: Around): boolean {
  const words = before.replace(patterns.harmless, "_").replace(patterns.earlierRequest, "");
  if (patterns.forbids.test(words) || patterns.excludes.test(words)) return true;
  return patterns.reachesOn.test(words) && !patterns.reports.test(words);
}

/** What the sentence goes on to put in the place of what it ruled out: the "50" of "not 500, but 50". */
function replacementIn({ place, after, patterns }: Around): string | undefined {
  return patterns.rather.exec(sentence.after(place).slice(after.length))?.[1];
}

function isRuledOutAfter(around: Around): boolean {
  const { place, before, after, patterns } = around;
  if (
    (patterns.refuses.test(after) && !patterns.partOfIt.test(before)) ||
    patterns.refusesLater.test(textAfter(place, 40).replace(patterns.harmless, "_"))
  )
    return true;
  if (patterns.leave.test(before) && patterns.out.test(after)) return true;
  // Where the verb comes last, "not" may follow what it rules out. In "50 nicht an Eva, sondern an Bob" it does not.
  const rest = patterns.reachesBack.exec(after.replace(patterns.harmless, "_"))?.[1];
  if (rest === undefined || patterns.reports.test(before + after)) return false;
  return rest.split(" ").length < 3 || replacementIn(around) === undefined;
}

/** A comma ends a negation, except in a list: "not to Ann, Bob or Carl". */
function isInNegatedList(around: Around): boolean {
  const { place, before, patterns } = around;
  if (!patterns.lastItem.test(before) && !(before === " " && patterns.listGoesOn.test(sentence.after(place))))
    return false;
  const items = sentence.before(place).split(",").slice(0, -1);
  const opening = items.findLast((item) => item.trim().split(" ").length > 2) ?? items[0] ?? "";
  return isRuledOutBy(opening.replace(/\S+$/, ""), around);
}

/** In "I don't need X anymore, cancel it" the value is what the request is about. */
function isToBeUndone({ place, before, patterns }: Around): boolean {
  const isUnwanted = patterns.unwantedBefore.test(before) || patterns.unwantedAfter.test(textAfter(place, 32));
  return isUnwanted && patterns.undoIt.test(sentence.after(place));
}

/** "Don't pay 500 to Eva, but 50" rules out the amount, and nothing else. */
function isBesideReplacedAmount(around: Around): boolean {
  const replacement = replacementIn(around);
  if (replacement === undefined) return false;
  const { place, before, after } = around;
  const amountsIn = (text: string): NumberReading[] =>
    readNumbers(text, { ...NO_SETTING, words: wordsOf(place.passage) }).filter(({ role }) => !role);
  const [amount] = amountsIn(replacement);
  const isOnlyAmount = amount?.reach.start === 0 && amount.reach.end === replacement.trim().length;
  const own = place.passage.text.slice(place.start, place.end);
  return isOnlyAmount && !/\d/.test(own) && amountsIn(own).length === 0 && amountsIn(before + after).length === 1;
}

/** Whether the words around a place rule it out. Saying that something did not happen to it does not. */
export function isNegated(place: Place): boolean {
  const patterns = negativeWords(wordsOf(place.passage));
  const around = { place, patterns, before: clause.before(place), after: clause.after(place) };
  if (isToBeUndone(around) || isBesideReplacedAmount(around)) return false;
  const wider = sentence.before(place);
  if (isRuledOutAfter(around) || patterns.rulesOutNext.test(wider)) return true;
  return isRuledOutBy(patterns.allBut.test(wider) ? wider : around.before, around) || isInNegatedList(around);
}

export function hasNegativeWord({ passage, start, end }: Place): boolean {
  return passage.text.slice(start, end).search(negativeWords(wordsOf(passage)).any) >= 0;
}
