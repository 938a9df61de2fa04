import { CURRENCY_WORDS } from "../numbers/currencies";
import { measureOf } from "../numbers/measure";
import type { Sought } from "../sought";
import type { Mention } from "../spellings/spelling";
import { textAfter, textBefore } from "../text/passage";
import { endingIn, startingWith } from "../text/patterns";
import { reachOf } from "./bounds";
import type { OtherValues } from "./other-values";

const ORIGIN_FIELD = /^(?:from|origin|source|src|sender|van|afzender)\b|\bfrom$/;
const DESTINATION_FIELD = /^(?:to|destination|dest|target|recipient|receiver|payee|naar|ontvanger)\b|\bto$/;
const ARTICLE = "(?: (?:the|my|our|de|het|mijn|onze))? [\"']?";
const FROM = endingIn(`(?:from|van|vanaf|vanuit)${ARTICLE}`);
const TO = endingIn(`(?<!\\b(?:next|close|belongs?|according) )(?:to|into|naar)${ARTICLE}`);
const TO_FOLLOWS = /^["']?(?: [a-z]+)? (?:to|into|naar) /;

const PART_OF = endingIn(
  "(?:(?:half|third|quarter|percent|\\d+ ?%) of|(?:helft|kwart|procent|\\d+ ?%) van)(?: (?:the|that|my|de|die))?",
);
const SUM_GOES_ON = startingWith("minus|less the|verminderd met");
const STEP = /\b(?:raise|increase|lower|reduce|decrease|cut|verhoog|verlaag)\b[^.!?]* (?:by|met) $/;
const BALANCE = endingIn("(?:balance|saldo) (?:is|was|of|van)");

/** "From savings to checking", with the two the wrong way round. */
function isOtherWayRound({ name }: Sought, mention: Mention): boolean {
  if (ORIGIN_FIELD.test(name)) return TO.test(textBefore(mention, 30));
  return DESTINATION_FIELD.test(name) && FROM.test(textBefore(mention, 30)) && TO_FOLLOWS.test(textAfter(mention, 30));
}

/** The sign or name of a currency belongs to the number beside it. */
function isCurrencyOfAnotherAmount(sought: Sought, mention: Mention, others: OtherValues): boolean {
  const code = sought.text.toLowerCase();
  if (CURRENCY_WORDS.get(code) !== code) return false;
  const { passage, start, end } = mention;
  const beside = [
    ...(/\d ?$/.test(textBefore(mention, 2)) ? [{ passage, start: start - 2, end: start }] : []),
    ...(/^ ?\d/.test(textAfter(mention, 2)) ? [{ passage, start: end, end: end + 2 }] : []),
  ];
  return beside.length > 0 && !beside.some((digits) => others.isUsed(digits, sought)) && others.hasAmount();
}

/** An amount from which the one that is meant has yet to be worked out. */
function isTermOfSum(sought: Sought, mention: Mention, { isUsed }: OtherValues): boolean {
  if (measureOf(sought).kind !== "money") return false;
  const place = reachOf(mention);
  const before = textBefore(place, 60);
  const { passage, start, end } = place;
  // A tool that is given the other term too does the sum itself.
  if (PART_OF.test(before)) return !isUsed({ passage, start: start - 20, end: start }, sought);
  if (SUM_GOES_ON.test(textAfter(place, 20))) return !isUsed({ passage, start: end, end: end + 20 }, sought);
  if (STEP.test(before)) return /^(?:new )?(?:price|prijs|salary|budget)$/.test(sought.name);
  return BALANCE.test(before) && /^(?:amount|bedrag)\b/.test(sought.name);
}

/** Whether the words around a mention give it another part to play than the field's. */
export function hasOtherRole(sought: Sought, mention: Mention, others: OtherValues): boolean {
  if (mention.scale) return mention.scale === "number" && isTermOfSum(sought, mention, others);
  return isOtherWayRound(sought, mention) || isCurrencyOfAnotherAmount(sought, mention, others);
}
