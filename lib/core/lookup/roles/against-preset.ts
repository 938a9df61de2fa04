import { isNegated } from "../doubt/negation";
import { isName } from "../records/traits";
import type { SearchValue } from "../search-value";
import { findMentions } from "../spellings/find-mentions";
import type { Mention } from "../spellings/spelling";
import { nearness } from "../text/nearness";
import { quoteOf, textAfter, textBefore, toPassage, type Passage, type Place } from "../text/passage";
import { matchesOf, spanOf } from "../text/reader";
import { indexTexts, type TextIndex } from "../text/text-index";
import { warnOfWords, type RoleDoubt } from "./held";
import { rivalsAt } from "./rivals-at";

const LONGEST_READ = 5_000;

/** A name straight beside the field's own word: "the Marketing board", "board: Marketing". */
function namesFor({ stems }: SearchValue, passage: Passage): Place[] {
  const isOwn = (word = ""): boolean => stems.some((own) => own.length > 2 && word.startsWith(own));
  return matchesOf(/\p{L}+/gu, passage.text.slice(0, LONGEST_READ))
    .map((match) => ({ ...spanOf(match), passage }))
    .filter(
      (word) =>
        (isOwn(/^ (\p{L}+)/u.exec(textAfter(word, 30))?.[1]) ||
          isOwn(/(\p{L}+)(?::| \p{L}\p{L})? $/u.exec(textBefore(word, 30))?.[1])) &&
        isName(word),
    );
}

function othersIn(passage: Passage, sought: SearchValue, like: Mention, texts: TextIndex): Place[] {
  const isPlain = !like.scale && sought.members.length === 0 && /^[\p{L} ]+$/u.test(sought.text);
  // A word in capitals is a code, such as a currency's.
  if (isPlain && sought.text !== sought.text.toUpperCase()) return namesFor(sought, passage);
  const all = { passage, start: 0, end: Math.min(passage.text.length, LONGEST_READ) };
  // Numbers are too common to be this field's unless its name is near.
  return rivalsAt(all, sought, like, texts).filter(
    (rival) => like.scale !== "number" || nearness(rival, sought.stems) > 0,
  );
}

/** A preset fills a field that the draft lacks, and the user ruled its value out or named another. */
export const againstPreset: RoleDoubt = ({ sought, hit }, { index, usedAt }) => {
  const texts = index.user();
  const [first] = texts.passages;
  if (!("preset" in hit.location) || hit.doubt || !first) return null;
  const [own] = findMentions(sought, texts);
  if (own && isNegated(own)) return warnOfWords("against_preset", own);

  const [like] = findMentions(sought, indexTexts([toPassage(first.origin, sought.text, first.voice)], texts));
  if (!like) return null;
  const isFree = (place: Place): boolean =>
    quoteOf(place) !== (own && quoteOf(own)) && usedAt(place).length === 0 && !isNegated(place);
  // What the user said before they last named the preset's value is settled.
  const since = texts.passages.filter(({ origin }) => origin.position > (own?.passage.origin.position ?? -1));
  const other = since.flatMap((passage) => othersIn(passage, sought, like, texts)).findLast(isFree);
  return other ? warnOfWords("against_preset", other) : null;
};
