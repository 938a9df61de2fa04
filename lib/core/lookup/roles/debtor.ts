import { clausesOf } from "@/lib/core/request/clauses";
import { lexiconOf } from "@/lib/core/request/lexicon";
import { measureOf } from "../numbers/measure";
import { clause } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { textAfter, textBefore, type Passage, type Place } from "../text/passage";
import { endingIn, startingWith } from "../text/patterns";
import { matcher } from "../text/role-words";
import { warnOfWords, type RoleDoubt } from "./held";
import { isInside, saidOf } from "./rivals-at";

const owes = matcher(({ debtorAfter }) => startingWith(debtorAfter));
const isOwedBy = matcher(({ debtorBefore }) => endingIn(debtorBefore));

function isDebtor(place: Place): boolean {
  return owes(place.passage, textAfter(place, 60)) || isOwedBy(place.passage, textBefore(place, 60));
}

/** "Send him a request", "ask her for it". */
function collects(passage: Passage): boolean {
  return clausesOf(passage).some(
    ({ mood, body, language }) => mood === "order" && lexiconOf(language).collecting.test(body),
  );
}

/** "Piet owes me 35", and the draft pays Piet. */
export const debtor: RoleDoubt = (value, around) => {
  if (!fieldWords.hold("destination", value.sought.name) || !around.doing().actions.includes("pay")) return null;
  const mentions = saidOf(value, around).map(({ mention }) => mention);
  const [first] = mentions;
  if (!first || !mentions.every(isDebtor) || collects(first.passage)) return null;
  const debt = clause.around(first);
  // "Piet owes me 10, but send him 40."
  const hasOtherAmount = around.beside.some(
    (other) =>
      measureOf(other.sought).kind === "money" &&
      other.mentions.length > 0 &&
      !other.mentions.some((amount) => isInside(amount, debt)),
  );
  return hasOtherAmount ? null : warnOfWords("other_role", debt);
};
