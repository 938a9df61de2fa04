import { isJsonObject } from "@/lib/contract/json";
import { isNegated } from "../doubt/negation";
import { measureOf } from "../numbers/measure";
import { isMoney } from "../results/says-little";
import { findPhrase } from "../text/find-phrase";
import { spacedName, stemsOfName } from "../text/names";
import { textBefore, type Place } from "../text/passage";
import { isAfterDeterminer } from "../text/role-words";
import { warnOfWords, type RoleDoubt } from "./held";
import { isInRequest } from "./rank";

/** "Refund the shipping", and the draft has the record's total. */
export const otherField: RoleDoubt = ({ sought, node }, { index, doing }) => {
  const record = node?.parent?.value;
  if (!node || !isJsonObject(record) || measureOf(sought).kind !== "money") return null;
  const askedFor = (key: string): Place | undefined =>
    findPhrase(index.user(), spacedName(key)).find(
      (place) =>
        isAfterDeterminer(place.passage, textBefore(place, 20)) && !isNegated(place) && isInRequest(place, doing()),
    );
  if (askedFor(node.name)) return null;
  // "The amount" says nothing of which one.
  const keys = Object.keys(record).filter(
    (key) => typeof record[key] === "number" && record[key] !== node.value && !isMoney(stemsOfName(key)),
  );
  const words = keys.map(askedFor).find(Boolean);
  return words ? warnOfWords("other_record", words) : null;
};
