import { DEFAULT_LANGUAGE } from "@/lib/core/languages/languages";
import { onlyLooks } from "@/lib/core/request/actions";
import { textOf } from "@/lib/core/request/clauses";
import { contentOf } from "@/lib/core/request/lexicon";
import { isNegated } from "../doubt/negation";
import { findPhrase } from "../text/find-phrase";
import { languagesOf } from "../text/language-of";
import { partAt, partsOf } from "../text/parts";
import { locationOf, quoteOf, textAfter, type Place } from "../text/passage";
import { startingWith } from "../text/patterns";
import { hasDeterminer, isJoined, matcher } from "../text/role-words";
import { isListed } from "../text/tell-language";
import { warn } from "../warnings";
import type { Around, RoleDoubt } from "./held";
import { wasAgreedTo } from "./proposals";
import { idleRivalsIn, isIdle, isPlainWord, type Said } from "./rivals-at";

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

/** A plain word has no shape to tell its fellows by, so any that is a whole part counts. */
function itemsIn(part: Place, said: Said, around: Around): Place[] {
  if (!isPlainWord(said)) return idleRivalsIn(part, said, around);
  const [[language = DEFAULT_LANGUAGE], text] = [languagesOf(part.passage), textOf(part).trim()];
  const word = { ...part, start: part.end - text.length };
  const isItem = /^\p{Ll}+$/u.test(quoteOf(word)) && !isListed(text) && contentOf(text, language).length > 0;
  return isItem && around.rows.size > 1 && isIdle(word, said, around) && !isNegated(word) ? [word] : [];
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
      const rivals = endsPart(mention, left) ? itemsIn(right, said, around) : [];
      return rivals.filter((rival) => isNextItem(rival, right, isLast));
    }
    const rivals = isNextItem(mention, right, isLast) ? itemsIn(left, said, around) : [];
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
