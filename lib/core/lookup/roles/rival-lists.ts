// After two lists of like values, "the first one" may be of either.
import { DEFAULT_LANGUAGE } from "@/lib/core/languages/languages";
import { textOf } from "@/lib/core/request/clauses";
import { contentOf } from "@/lib/core/request/lexicon";
import { turnOf } from "@/lib/core/request/turns";
import { sentence } from "../text/clauses";
import { languagesOf } from "../text/language-of";
import { newestFirst, textAfter, textBetween, type Place } from "../text/passage";
import { matcher } from "../text/role-words";
import type { TextIndex } from "../text/text-index";
import type { Around } from "./held";
import { rivalsOf, type Said } from "./rivals-at";

export const BULLET = "(?:\\d\\d?[.)]|[-*•]) ";

/** In characters of the user's text. A list that is further back is not taken for the one that is meant. */
const REACH = 2_000;
/** A shorter word after an ordinal is "one" or the like. */
const SHORTEST_CLUE = 4;

const onlyJoins = matcher(
  (_, { grammar }) => new RegExp(`^(?:,? (?:${grammar.and}|${grammar.or}|&) |, |\\n${BULLET})#?$`),
);

/** What the user wrote before a place, as far back as the reach, oldest first. */
function stretchesBefore(place: Place, { passages }: TextIndex): Place[] {
  const stretches: Place[] = [];
  for (let [at, left] = [passages.indexOf(place.passage), REACH]; left > 0; at--) {
    const passage = passages[at];
    if (!passage) break;
    const end = passage === place.passage ? place.start : passage.text.length;
    stretches.unshift({ passage, start: Math.max(0, end - left), end });
    left -= end + 1;
  }
  return stretches;
}

/** Each two items that stand side by side in an enumeration. */
function listsIn(stretch: Place, own: Place[], said: Said, around: Around): Place[][] {
  const items = rivalsOf(said, stretch, around)
    .filter((rival) => !own.some((item) => textOf(item).includes(textOf(rival))))
    .sort((a, b) => a.start - b.start);
  return items.flatMap((item, at) => {
    const next = items[at + 1];
    return next && onlyJoins(item.passage, textBetween(item, next)) ? [[item, next]] : [];
  });
}

/** The assistant has just asked about a list's items, or its sentence has the word of "the first late one". */
function pointsToAny(ordinal: Place, lists: Place[][], { index }: Around): boolean {
  const prompt = turnOf(ordinal.passage, index)?.before.at(-1);
  const [language = DEFAULT_LANGUAGE] = languagesOf(ordinal.passage);
  const [clue = ""] = contentOf(
    textAfter(ordinal, 30)
      .split(/[.,;!?\n]/, 1)
      .join(""),
    language,
  );
  const isAskedAbout = (item: Place): boolean =>
    item.passage !== ordinal.passage && (prompt?.text.includes(textOf(item)) ?? false);
  const hasClue = (item: Place): boolean =>
    clue.length >= SHORTEST_CLUE && textOf(sentence.around(item)).includes(clue);
  return lists.some((list) => list.every(isAskedAbout) || list.some(hasClue));
}

/** Null where the list itself is out of reach. */
function rivalLists(ordinal: Place, list: Place[], said: Said, around: Around): Place[][] | null {
  const stretches = stretchesBefore(ordinal, around.index.user());
  if (!stretches[0] || newestFirst(stretches[0], said.mention) < 0) return null;
  return stretches.flatMap((stretch) => listsIn(stretch, list, said, around));
}

export function isOfOtherList(ordinal: Place, list: Place[], said: Said, around: Around): boolean {
  return pointsToAny(ordinal, rivalLists(ordinal, list, said, around) ?? [], around);
}

/** False where the list is the one that the words point to or, failing that, the only one of the last message with any. */
export function mayBeOfOtherList(ordinal: Place, list: Place[], said: Said, around: Around): boolean {
  const rivals = rivalLists(ordinal, list, said, around);
  if (rivals === null) return true;
  if (rivals.length === 0) return false;
  const [isOwn, isRival] = [pointsToAny(ordinal, [list], around), pointsToAny(ordinal, rivals, around)];
  if (isOwn !== isRival) return !isOwn;
  return rivals.flat().some(({ passage }) => passage.origin.position >= said.mention.passage.origin.position);
}
