import { rememberInJudgement } from "@/lib/core/remember";
import { actionsIn } from "@/lib/core/request/actions";
import { clauseAt, clausesOf, textOf, type Clause } from "@/lib/core/request/clauses";
import { largerWordsOf } from "@/lib/core/request/lexicon";
import { hasNegativeWord } from "../doubt/negation";
import { measureOf } from "../numbers/measure";
import { unitAfter } from "../numbers/units";
import { sentence } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { wordsOf } from "../text/language-of";
import { addTo } from "../text/lazy";
import { stem } from "../text/names";
import { nearness } from "../text/nearness";
import { partOf, wholeOf } from "../text/parts";
import { textAfter, textBefore, type Passage, type Place } from "../text/passage";
import { endingIn, startingWith } from "../text/patterns";
import { LONGEST_READ } from "../text/reader";
import { hasDeterminer, matcher } from "../text/role-words";
import { warn } from "../warnings";
import { doubtOfEvery, MOST_READ, MOST_WEIGHED } from "./asked-instead";
import type { Around, RoleDoubt } from "./held";
import { isOwnItem } from "./own-item";
import { standingOf, WISHED } from "./standing";
import { idleRivalsIn, isCapitalised, isWord, mayHaveRivals, type Said } from "./rivals-at";

const isCopiedIn = matcher(({ copyingIn, leads }) => endingIn(`${copyingIn}:?(?: ${leads})?`));
const isSentCopy = matcher(({ copyingIn, determiners, leads }) => endingIn(`${determiners} ${copyingIn} ${leads}`));
const isInCopy = matcher(({ copyingIn }) => startingWith(`(?:in [a-z]+ [a-z]+ )?\\w\\w ${copyingIn}`));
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

/** A message's orders, and its remarks under each of their words. */
const readMessage = rememberInJudgement((passage: Passage) => {
  const clauses = clausesOf(passage);
  const orders = clauses.filter(isOrder);
  const remarks = new Map<string, Clause[]>();
  for (const remark of orders.length > 0 ? clauses.filter(isRemark) : []) {
    for (const word of new Set(stemsIn(remark))) addTo(remarks, word, remark);
  }
  const asked = new Set(orders.flatMap(stemsIn).filter((word) => !/\d/.test(word)));
  return { orders, remarks, aboutOrders: [...asked].flatMap((word) => remarks.get(word) ?? []) };
});

/** The clauses of a remark's message that bear on the request: the orders, and what speaks of the same things. */
function bearing({ value, mention }: Said): Clause[] {
  const { orders, remarks, aboutOrders } = readMessage(mention.passage);
  const aboutField = value.sought.stems.flatMap((word) => remarks.get(word) ?? []);
  return [...new Set([...orders, ...aboutOrders, ...aboutField])];
}

/** An order has many numbers and codes that are for no field: "for these three cases". */
export function isAlike(said: Said, rival: Place): boolean {
  const [{ sought }, mention] = [said.value, said.mention];
  const isNamed = (place: Place): boolean => nearness(place, sought.stems) > 0;
  if (/\d/.test(textOf(mention)) && !/\d/.test(textOf(rival))) return false;
  // German writes every noun with a capital.
  if (isWord(said) && hasDeterminer(rival)) return false;
  if (isNamed(mention)) return isNamed(rival);
  if (mention.scale !== "number") return !/^\d+$/.test(sought.text);
  const isLast = !/^ \p{L}/u.test(textAfter(rival, 2));
  const [own, other] = [mention, rival].map((place) => unitAfter(textAfter(place, 30), wordsOf(place.passage))?.unit);
  return measureOf(sought).kind !== "other" || (other ? own?.dimension === other.dimension : isLast);
}

/** The value that the request has in the place of one that is only mentioned beside it. */
function askedInstead(said: Said, around: Around): Place | "unread" | undefined {
  const { mention, value } = said;
  const { passage } = mention;
  const isRecipient = fieldWords.hold("destination", value.sought.name);
  // Any capital may be a name, so only those who receive something are compared, and those who are spoken ill of.
  if (isWord(said) && !isRecipient && !(isCapitalised(mention) && hasNegativeWord(sentence.around(mention))))
    return undefined;
  if (passage.text.length > MOST_READ) return "unread";
  if (passage.text.length <= LONGEST_READ && !mayHaveRivals(wholeOf(passage), said, around)) return undefined;
  const own = clauseAt(mention);
  const isAside =
    isRecipient && (isCopiedIn(passage, textBefore(mention, 20)) || isBystander(passage, textAfter(mention, 20)));
  if (!own || !(isAside || isRemark(own))) return undefined;

  const relevant = isAside ? [...new Set([own, ...readMessage(passage).orders])] : bearing(said);
  const isOwnRelevant = !isAside && relevant.includes(own);
  const weighed = relevant.filter((clause) => !isOwnRelevant || isOrder(clause));
  if (weighed.length > MOST_WEIGHED) return "unread";
  // "Give 311 to Priya. Daniel can take 318" asks for both.
  const isNextItem = (rival: Place): boolean =>
    standingOf({ ...mention, start: partOf(mention).end - 1, end: partOf(mention).end }, around) === WISHED &&
    isOwnItem(partOf(mention), rival, around);
  return weighed
    .flatMap((clause) => idleRivalsIn(clause, said, around))
    .find((rival) => isAlike(said, rival) && !isNextItem(rival));
}

/** "The order came to 84. Refund the 6 for shipping", and the draft refunds 84. */
export const inPassing: RoleDoubt = (value, around) =>
  around.rows.size > 1 ? null : doubtOfEvery(askedInstead, value, around);

/** "Write to Ann and cc Bob", and the draft writes to Bob. "Send a copy to Bob" does write to him. */
export const copiedIn: RoleDoubt = ({ sought, mentions }) => {
  if (!sought.text.includes("@") || mentions.length === 0 || !fieldWords.hold("destination", sought.name)) return null;
  const isCopy = (mention: Place): boolean => {
    const { passage } = mention;
    const before = textBefore(mention, 30);
    return (isCopiedIn(passage, before) && !isSentCopy(passage, before)) || isInCopy(passage, textAfter(mention, 30));
  };
  return mentions.every(isCopy) ? warn("other_role") : null;
};
