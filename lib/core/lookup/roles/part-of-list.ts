import { DEFAULT_LANGUAGE } from "@/lib/core/languages/languages";
import { LIST_ITEM } from "@/lib/core/pointers";
import { onlyLooks } from "@/lib/core/request/actions";
import { textOf } from "@/lib/core/request/clauses";
import { lexiconOf } from "@/lib/core/request/lexicon";
import { isNegated } from "../doubt/negation";
import { isLedIn } from "../records/traits";
import { findPhrase } from "../text/find-phrase";
import { languagesOf } from "../text/language-of";
import { partAt, partsOf } from "../text/parts";
import { quoteOf, textAfter, textBefore, textBetween, type Place } from "../text/passage";
import { startingWith } from "../text/patterns";
import { hasDeterminer, isJoined, matcher } from "../text/role-words";
import { isListed } from "../text/tell-language";
import { warnOfWords, type Around, type RoleDoubt } from "./held";
import { wasAgreedTo } from "./proposals";
import { idleRivalsIn, isIdle, isPlainWord, wordsIn, type Said } from "./rivals-at";

const goesOn = matcher(({ leads }) => startingWith(leads));

function endsPart(item: Place, part: Place): boolean {
  return /^\W*$/.test(textOf({ ...part, start: item.end }));
}

function isBeforeLast(part: Place | undefined): boolean {
  return part !== undefined && isJoined(part.passage, textAfter(part, 12).replace(/^,/, ""));
}

/** "Hi Sam, Ann and Bob need an invite." */
function isGreeted(name: Place, part: Place): boolean {
  const lead = textOf({ ...part, end: name.start }).trim();
  return (
    lead !== "" && languagesOf(part.passage).some((language) => lead.replace(lexiconOf(language).leadIns, "") === "")
  );
}

/** The rest of the request may follow the last item: "and Cy to the review". */
function isNextItem(item: Place, part: Place, isLast: boolean): boolean {
  const lead = textOf({ ...part, end: item.start }).trim();
  const opens = /^["'#]?$/.test(lead) || (!lead.includes(" ") && hasDeterminer(item));
  return opens && (endsPart(item, part) || (isLast && goesOn(item.passage, textAfter(item, 20))));
}

/** A plain word has no shape to tell its fellows by, so any that no article or preposition leads may be one. */
function itemsIn(part: Place, said: Said, around: Around): Place[] {
  if (!isPlainWord(said)) return idleRivalsIn(part, said, around);
  const [language = DEFAULT_LANGUAGE] = languagesOf(part.passage);
  const words = around.rows.size > 1 ? wordsIn(part, said.mention) : [];
  return [...words.slice(0, 1), ...words.slice(1).slice(-1)].filter(
    (word) =>
      /^\p{Ll}+$/u.test(quoteOf(word)) &&
      !isListed(textOf(word)) &&
      !lexiconOf(language).verb.test(textOf(word)) &&
      !isLedIn(word.passage, textBefore(word, 20)) &&
      isIdle(word, said, around) &&
      !isNegated(word),
  );
}

/** The items beside this one in the user's list that have no use in the call. */
function idleNeighbours(said: Said, around: Around): Place[] {
  const { mention } = said;
  const [parts, at] = [partsOf(mention.passage), partAt(mention)];
  return [at - 1, at].flatMap((first) => {
    const [left, right] = [parts[first], parts[first + 1]];
    if (!left || !right) return [];
    const isLast = isBeforeLast(left);
    if (textBetween(left, right) !== "," && !isLast) return [];
    if (first === at) {
      // "Eggs and bread, cheers": the list has ended.
      if (!isLast && isBeforeLast(parts[at - 1])) return [];
      const rivals = endsPart(mention, left) ? itemsIn(right, said, around) : [];
      return rivals.filter((rival) => isNextItem(rival, right, isLast));
    }
    const rivals = isNextItem(mention, right, isLast) ? itemsIn(left, said, around) : [];
    return rivals.filter((rival) => endsPart(rival, left) && !isGreeted(rival, left));
  });
}

/** "Invite Ann, Bob and Cy", and the draft's list has only Ann and Bob. */
export const partOfList: RoleDoubt = (value, around) => {
  const [mention] = value.mentions;
  if (!mention || !LIST_ITEM.test(value.slot) || around.isListEdited || onlyLooks(around.doing())) return null;
  // One that the user has spoken of again may have been dropped.
  const isSaidOnce = (item: Place): boolean => findPhrase(around.index.user(), quoteOf(item)).length === 1;
  const missing = idleNeighbours({ value, mention }, around).find(isSaidOnce);
  return missing && !wasAgreedTo(value, around) ? warnOfWords("missing_item", missing) : null;
};
