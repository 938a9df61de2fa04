import { onlyLooks } from "@/lib/core/request/actions";
import { textOf } from "@/lib/core/request/clauses";
import { findPhrase } from "../text/find-phrase";
import { partAt, partsOf } from "../text/parts";
import { locationOf, quoteOf, textAfter, type Place } from "../text/passage";
import { startingWith } from "../text/patterns";
import { hasDeterminer, isJoined, matcher } from "../text/role-words";
import { warn } from "../warnings";
import type { Around, RoleDoubt } from "./held";
import { wasAgreedTo } from "./proposals";
import { idleRivalsIn, type Said } from "./rivals-at";

const goesOn = matcher(({ leads }) => startingWith(leads));

function endsPart(item: Place, part: Place): boolean {
  return /^\W*$/.test(textOf({ ...part, start: item.end }));
}

/** The rest of the request may follow the last item: "and Cy to the review". */
function isNextItem(item: Place, part: Place, isLast: boolean): boolean {
  const lead = textOf({ ...part, end: item.start }).trim();
  const opens = /^["'#]?$/.test(lead) || (!lead.includes(" ") && hasDeterminer(item));
  return opens && (endsPart(item, part) || (isLast && goesOn(item.passage, textAfter(item, 20))));
}

/** The items beside this one in the user's list that have no use in the call. */
function idleNeighbours(said: Said, around: Around): Place[] {
  const { mention } = said;
  const [parts, at] = [partsOf(mention.passage), partAt(mention)];
  return [at - 1, at].flatMap((first) => {
    const [left, right] = [parts[first], parts[first + 1]];
    if (!left || !right) return [];
    const joint = mention.passage.text.slice(left.end, right.start);
    const isLast = isJoined(mention.passage, joint.replace(",", ""));
    if (joint !== "," && !isLast) return [];
    if (first === at) {
      const rivals = endsPart(mention, left) ? idleRivalsIn(right, said, around) : [];
      return rivals.filter((rival) => isNextItem(rival, right, isLast));
    }
    const rivals = isNextItem(mention, right, isLast) ? idleRivalsIn(left, said, around) : [];
    return rivals.filter((rival) => endsPart(rival, left));
  });
}

/** "Invite Ann, Bob and Cy", and the draft's list has only Ann and Bob. */
export const partOfList: RoleDoubt = (value, around) => {
  const [mention] = value.mentions;
  if (!mention || !/\/\d+$/.test(value.slot) || onlyLooks(around.doing())) return null;
  // One that the user has spoken of again may have been dropped.
  const isSaidOnce = (item: Place): boolean => findPhrase(around.index.user(), quoteOf(item)).length === 1;
  const missing = idleNeighbours({ value, mention }, around).find(isSaidOnce);
  return missing && !wasAgreedTo(value, around) ? warn("part_of_whole", undefined, locationOf(missing)) : null;
};
