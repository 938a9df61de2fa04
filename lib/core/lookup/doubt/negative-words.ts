import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { remembered } from "../text/lazy";
import { endingIn, startingWith, wholeWords, WORD_END, WORD_START } from "../text/patterns";

/** A quotation mark, a currency's sign, or an article that has lost its vowel. */
const OPENING_SIGN = "(?:[\"'#€$£]|[a-z]')?";

/** What may come between a negative word and the thing that it rules out: small words, and the rest of a list. */
function wayToThing({ negation, grammar }: Vocabulary): string {
  const small = `${negation.small} `;
  const or = `(?:${grammar.or}|${negation.nor}) `;
  // No word of an item is a joint, so a list of any length is read in one way only.
  const word = `(?!${or}|${grammar.and} )\\S+ `;
  const earlierItems = `(?:(?:${word}){1,3}${or}|(?:${small})?(?!${small})${word}${grammar.and} (?!${small}))*`;
  const oneWordAtMost = `(?:${small}){0,3}(?:(?!${small})[a-zà-ÿ]+ (?:${small}){0,2})?`;
  return `${earlierItems}${oneWordAtMost}${OPENING_SIGN}`;
}

/** The patterns that `isNegated` reads by. */
export const negativeWords = remembered((words: Vocabulary) => {
  const { negation, grammar } = words;
  const or = `(?:${grammar.or}|${negation.nor})`;
  const newRequest = [
    `${WORD_START}${grammar.and} (?=${negation.newRequest}${WORD_END})`,
    `${WORD_START}${negation.endsReach} (?=\\S+ )`,
    `(?<!${WORD_START}${negation.beforeList}): `,
  ];
  const fewWords = `(?: (?!${negation.participles})[a-zà-ÿ]+){0,2}`;
  return {
    harmless: wholeWords(negation.harmless, "g"),
    earlierRequest: new RegExp(`^[^]*(?:${newRequest.join("|")})`),
    forbids: wholeWords(negation.forbids),
    excludes: endingIn(`${negation.excludes}(?: |(?<='))${wayToThing(words)}`),
    refuses: startingWith(`["']? ?(?:\\w+ )?${negation.refuses}`),
    refusesLater: new RegExp(`^${negation.refusesLater}${WORD_END}`),
    partOfIt: endingIn(`${negation.partOfIt} ?#?`),
    reachesOn: new RegExp(`${WORD_START}${negation.reachesOn} `),
    reachesBack: new RegExp(`^(?:(?! ${negation.stopsReachBack} )[^:])* ${negation.reachesBack}(${fewWords})$`),
    reports: wholeWords(negation.reports),
    rulesOutNext: new RegExp(`${WORD_START}${negation.rulesOutNext}$`),
    allBut: new RegExp(`${WORD_START}${negation.allBut} (?:\\S+ )?$`),
    leave: endingIn(`${negation.leave} (?:${grammar.the} )?`),
    out: startingWith(negation.out),
    rather: new RegExp(`^,? ${negation.rather} (.+)$`),
    listGoesOn: new RegExp(`^(?:, [^\\s,]+(?: [^\\s,]+)?)*,? ${or} `),
    lastItem: new RegExp(`^ ?${or} |^ \\S+ ${or} $`),
    unwantedBefore: new RegExp(negation.unwantedBefore),
    unwantedAfter: startingWith(negation.unwantedAfter),
    undoIt: wholeWords(negation.undoIt),
    any: wholeWords(`${negation.forbids}|${negation.excludes}|${negation.reachesOn}`, "g"),
  };
});
