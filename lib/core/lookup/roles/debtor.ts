import type { Doing } from "@/lib/core/request/actions";
import { clauseAt } from "@/lib/core/request/clauses";
import { fitOf } from "@/lib/core/request/fit";
import { measureOf } from "../numbers/measure";
import { clause } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { textAfter, textBefore, type Place } from "../text/passage";
import { endingIn, startingWith } from "../text/patterns";
import { matcher } from "../text/role-words";
import { warnOfWords, type RoleDoubt } from "./held";
import { isInside, saidOf } from "./rivals-at";

const owes = matcher(({ debtorAfter }) => startingWith(debtorAfter));
const isOwedBy = matcher(({ debtorBefore }) => endingIn(debtorBefore));

function isDebtor(place: Place): boolean {
  return owes(place.passage, textAfter(place, 60)) || isOwedBy(place.passage, textBefore(place, 60));
}

function isOrderedPaid(place: Place, doing: Doing): boolean {
  const order = clauseAt(place);
  return order?.mood === "order" && ["own", "near"].includes(fitOf(order.body, order.language, doing));
}

/** "Piet owes me 35", and the draft pays Piet. */
export const debtor: RoleDoubt = (value, around) => {
  if (!fieldWords.hold("destination", value.sought.name) || !around.doing().actions.includes("pay")) return null;
  const mentions = saidOf(value, around).map(({ mention }) => mention);
  const owing = mentions.find(isDebtor);
  if (!owing || mentions.some((mention) => mention !== owing && isOrderedPaid(mention, around.doing()))) return null;
  const debt = clause.around(owing);
  // "Piet owes me 10, but send him 40."
  const hasOtherAmount = around.beside.some(
    (other) =>
      measureOf(other.sought).kind === "money" &&
      other.mentions.length > 0 &&
      !other.mentions.some((amount) => isInside(amount, debt)),
  );
  return hasOtherAmount ? null : warnOfWords("other_role", debt);
};
