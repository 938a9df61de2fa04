import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { isCurrencyCode } from "../numbers/currencies";
import { measureOf } from "../numbers/measure";
import type { SearchValue } from "../search-value";
import type { Mention } from "../spellings/spelling";
import { fieldWords } from "../text/field-words";
import { wordsOf } from "../text/language-of";
import { remembered } from "../text/lazy";
import { textAfter, textBefore } from "../text/passage";
import { endingIn, startingWith, wholeWords, WORD_START } from "../text/patterns";
import { spanOf } from "../text/reader";
import { reachOf } from "./bounds";
import { asksForOldValue } from "./old-value";
import type { OtherValues } from "./other-values";

const patternsOf = remembered(({ corrections, grammar, phrasing, roles }: Vocabulary) => {
  const article = `(?: ${grammar.the}| ${grammar.my})?`;
  return {
    from: endingIn(`${grammar.from}${article} ["']?`),
    to: endingIn(`(?<!${WORD_START}${phrasing.noDirection} )${grammar.to}${article} ["']?`),
    outOf: endingIn(`${roles.outOf}${article} `),
    toFollows: new RegExp(`^["']?(?: [a-z]+)? ${grammar.to} `),
    takenFrom: endingIn(`${phrasing.takenFrom}${article} `),
    toLater: wholeWords(grammar.to),
    renamed: endingIn(`${corrections.renames}(?: (?!${corrections.into} )\\S+){0,3} ["']?`),
    renamedTo: endingIn(`${corrections.renames}(?: \\S+){1,6} ${corrections.into} ["']?`),
    intoFollows: new RegExp(`^["']? ${corrections.into} `),
    present: endingIn(`${phrasing.present} `),
    setsAnother: new RegExp(`${WORD_START}(?:${corrections.into}|${grammar.to}) [€$£]?\\d[\\d.,]*`),
    partOf: endingIn(`${phrasing.partOf}${article}`),
    sumGoesOn: startingWith(phrasing.less),
    step: endingIn(`${phrasing.step} `),
    balance: endingIn(phrasing.balance),
    age: endingIn(phrasing.age),
  };
});

/** "From savings to checking", with the two the wrong way round. */
function isOtherWayRound({ name }: SearchValue, mention: Mention): boolean {
  const { from, to, outOf, toFollows, takenFrom, toLater } = patternsOf(wordsOf(mention.passage));
  if (fieldWords.hold("origin", name)) return to.test(textBefore(mention, 30));
  if (!fieldWords.hold("destination", name)) return false;
  const before = textBefore(mention, 60);
  // With nobody to hand it to, the one who loses it is who the call is about.
  if (takenFrom.test(before) && toLater.test(textAfter(mention, 60))) return true;
  return outOf.test(before) || (from.test(before) && toFollows.test(textAfter(mention, 30)));
}

/** "Rename a to b", with b as the old name or a as the new one. */
function isOtherName({ name }: SearchValue, mention: Mention): boolean {
  const isOld = fieldWords.start("replaced", name);
  if (!isOld && !fieldWords.start("replacement", name)) return false;
  const { renamed, renamedTo, intoFollows } = patternsOf(wordsOf(mention.passage));
  const before = textBefore(mention);
  const isBeforeJoint = intoFollows.test(textAfter(mention, 10));
  return isOld ? renamedTo.test(before) && !isBeforeJoint : renamed.test(before) && isBeforeJoint;
}

/** "It is at 18, set it to 21", in a call that has the 18 and not the 21. */
function isPresentValue(sought: SearchValue, mention: Mention, { isUsed }: OtherValues): boolean {
  const { present, setsAnother } = patternsOf(wordsOf(mention.passage));
  if (!present.test(textBefore(mention, 30)) || asksForOldValue(sought)) return false;
  const next = setsAnother.exec(textAfter(mention, 60));
  if (!next) return false;
  const end = mention.end + spanOf(next).end;
  return !isUsed({ passage: mention.passage, start: mention.end + next.index, end }, sought);
}

/** The sign or name of a currency belongs to the number beside it. */
function isCurrencyOfAnotherAmount(sought: SearchValue, mention: Mention, others: OtherValues): boolean {
  const code = sought.text.toLowerCase();
  if (!isCurrencyCode(code)) return false;
  const { passage, start, end } = mention;
  const beside = [
    ...(/\d ?$/.test(textBefore(mention, 2)) ? [{ passage, start: start - 2, end: start }] : []),
    ...(/^ ?\d/.test(textAfter(mention, 2)) ? [{ passage, start: end, end: end + 2 }] : []),
  ];
  return beside.length > 0 && !beside.some((digits) => others.isUsed(digits, sought)) && others.hasAmount();
}

/** An amount from which the one that is meant has yet to be worked out. */
function isTermOfSum(sought: SearchValue, mention: Mention, { isUsed }: OtherValues): boolean {
  if (measureOf(sought).kind !== "money") return false;
  const place = reachOf(mention);
  const before = textBefore(place, 60);
  const { passage, start, end } = place;
  const { partOf, sumGoesOn, step, balance } = patternsOf(wordsOf(passage));
  // A tool that is given the other term too does the sum itself.
  if (partOf.test(before)) return !isUsed({ passage, start: start - 20, end: start }, sought);
  if (sumGoesOn.test(textAfter(place, 20))) return !isUsed({ passage, start: end, end: end + 20 }, sought);
  if (step.test(before)) return fieldWords.are("price", sought.name);
  return balance.test(before) && fieldWords.start("amount", sought.name);
}

/** "My son is 7" says nothing of how many. */
function isAge(sought: SearchValue, mention: Mention): boolean {
  const { kind } = measureOf(sought);
  return (
    (kind === "count" || kind === "money") && patternsOf(wordsOf(mention.passage)).age.test(textBefore(mention, 30))
  );
}

/** Whether the words around a mention give it another part to play than the field's. */
export function hasOtherRole(sought: SearchValue, mention: Mention, others: OtherValues): boolean {
  if (mention.scale)
    return mention.scale === "number" && [isTermOfSum, isPresentValue, isAge].some((is) => is(sought, mention, others));
  return (
    isOtherWayRound(sought, mention) ||
    isOtherName(sought, mention) ||
    isCurrencyOfAnotherAmount(sought, mention, others)
  );
}
