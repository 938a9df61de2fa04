import { actionsIn } from "@/lib/core/request/actions";
import { clausesOf, textOf, type Clause } from "@/lib/core/request/clauses";
import { largerWordsOf } from "@/lib/core/request/lexicon";
import { asksForOldValue } from "../doubt/old-value";
import { measureOf } from "../numbers/measure";
import { unitAfter } from "../numbers/units";
import { fieldWords } from "../text/field-words";
import { wordsOf } from "../text/language-of";
import { stem } from "../text/names";
import { nearness } from "../text/nearness";
import { locationOf, overlaps, textAfter, textBefore, type Place } from "../text/passage";
import { endingIn, startingWith } from "../text/patterns";
import { matcher } from "../text/role-words";
import { warn } from "../warnings";
import type { Around, RoleDoubt } from "./held";
import { wasAgreedTo } from "./proposals";
import { idleRivalsIn, isWord, type Said } from "./rivals-at";

/** A longer message is a document, whose clauses are not the user's orders and remarks. */
const LONGEST_MESSAGE = 1_000;
const MOST_MENTIONS = 4;

const isCopiedIn = matcher(({ copyingIn, leads }) => endingIn(`${copyingIn}:?(?: ${leads})?`));
const isBystander = matcher(({ bystander }) => startingWith(bystander));

function isOrder({ mood, body, language }: Clause): boolean {
  return mood === "order" && !actionsIn(body, language).includes("look");
}

/** A statement that opens with a noun is read as a fragment. A shorter one gives a detail of the request. */
function isRemark({ mood, body }: Clause): boolean {
  return mood === "statement" || (mood === "fragment" && body.split(" ").length > 4);
}

function stemsIn({ body, language }: Clause): string[] {
  return largerWordsOf(body, language).map(stem);
}

/** The clauses of a remark's message that bear on the request: the orders, and what speaks of the same things. */
function bearing(clauses: Clause[], { value }: Said): Clause[] {
  const orders = clauses.filter(isOrder);
  const asked = new Set(orders.flatMap(stemsIn).filter((word) => !/\d/.test(word)));
  const namesField = (clause: Clause): boolean => stemsIn(clause).some((word) => value.sought.stems.includes(word));
  const isAbout = (clause: Clause): boolean => stemsIn(clause).some((word) => asked.has(word)) || namesField(clause);
  const remarks = clauses.filter((clause) => isRemark(clause) && isAbout(clause));
  return orders.length > 0 ? [...orders, ...remarks] : [];
}

/** An order has many numbers and codes that are for no field: "for these three cases". */
function isAlike({ value: { sought }, mention }: Said, rival: Place): boolean {
  const isNamed = (place: Place): boolean => nearness(place, sought.stems) > 0;
  if (/\d/.test(textOf(mention)) && !/\d/.test(textOf(rival))) return false;
  if (isNamed(mention)) return isNamed(rival);
  if (mention.scale !== "number") return !/^\d+$/.test(sought.text);
  const isLast = !/^ \p{L}/u.test(textAfter(rival, 2));
  const [own, other] = [mention, rival].map((place) => unitAfter(textAfter(place, 30), wordsOf(place.passage))?.unit);
  return measureOf(sought).kind !== "other" || (other ? own?.dimension === other.dimension : isLast);
}

/** The value that the request has in the place of one that is only mentioned beside it. */
function askedInstead(said: Said, around: Around): Place | undefined {
  const { mention, value } = said;
  const { passage } = mention;
  const isRecipient = fieldWords.hold("destination", value.sought.name);
  // Any capital may be a name, so only those who receive something are compared.
  if (passage.text.length > LONGEST_MESSAGE || (isWord(said) && !isRecipient)) return undefined;
  const clauses = clausesOf(passage);
  const own = clauses.find((clause) => overlaps(clause, mention));
  const isAside =
    isRecipient && (isCopiedIn(passage, textBefore(mention, 20)) || isBystander(passage, textAfter(mention, 20)));
  if (!own || !(isAside || isRemark(own))) return undefined;

  const relevant = isAside ? clauses.filter((clause) => clause === own || isOrder(clause)) : bearing(clauses, said);
  const isOwnRelevant = !isAside && relevant.includes(own);
  return relevant
    .filter((clause) => !isOwnRelevant || isOrder(clause))
    .flatMap((clause) => idleRivalsIn(clause, said, around))
    .find((rival) => isAlike(said, rival));
}

/** "The order came to 84. Refund the 6 for shipping", and the draft refunds 84. */
export const inPassing: RoleDoubt = (value, around) => {
  if (around.rows.size > 1 || asksForOldValue(value.sought)) return null;
  let asked: Place | undefined;
  for (const mention of value.mentions.slice(0, MOST_MENTIONS)) {
    asked = askedInstead({ value, mention }, around);
    if (!asked) return null;
  }
  return asked && !wasAgreedTo(value, around) ? warn("other_role", undefined, locationOf(asked)) : null;
};
