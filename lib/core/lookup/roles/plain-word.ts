// A plain word has no shape to tell its rivals by. They are the other words of its series, or the request's own object.
import { DEFAULT_LANGUAGE } from "@/lib/core/languages/languages";
import { isGrave, onlyLooks } from "@/lib/core/request/actions";
import { clauseAt, textOf } from "@/lib/core/request/clauses";
import { contentOf } from "@/lib/core/request/lexicon";
import { isLedIn } from "../records/traits";
import { firstPassed } from "../results/echo";
import { toSearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { languagesOf } from "../text/language-of";
import { stem } from "../text/names";
import { nearness } from "../text/nearness";
import { partAt, partOf, wholeOf } from "../text/parts";
import { quoteOf, textAfter, textBefore, type Passage, type Place } from "../text/passage";
import { adds, isAfterDeterminer, isJoined, matcher } from "../text/role-words";
import { fellowsIn, seriesOf } from "../text/series";
import { isListed } from "../text/tell-language";
import { doubtOfEvery, MOST_READ, MOST_WEIGHED } from "./asked-instead";
import type { Around, RoleDoubt } from "./held";
import { isOwnItem } from "./outranked";
import { isAfterFrom, isAfterTo } from "./rank";
import { isCapitalised, isPlainWord, isWord, rivalsOf, wordsIn, type Said } from "./rivals-at";
import { ASKED, FORMER, mayBeFormer, standingOf, STATED, WISHED } from "./standing";

const onlyJoins = matcher(
  ({ determiners, leads }, { grammar }) =>
    new RegExp(`^(?:[ ,&/-]|(?:${grammar.and}|${determiners}|${leads}|${grammar.prepositions}) )*$`),
);

/** Within one standing, "to" marks what is wanted and "from" what was, unless the field is where a move starts. */
function pullOf(place: Place, { value: { sought } }: Said): number {
  const before = textBefore(place, 24);
  const toward = Number(isAfterTo(place.passage, before)) - Number(isAfterFrom(place.passage, before));
  return (fieldWords.hold("origin", sought.name) ? -2 : 2) * toward + Number(nearness(place, sought.stems) > 0);
}

/** "The kitchen and the hall", and "dark blue": one item after another, or one value in two words. */
function goesWith(rival: Place, mention: Place): boolean {
  if (rival.passage !== mention.passage) return false;
  const between = mention.passage.text.slice(Math.min(rival.end, mention.end), Math.max(rival.start, mention.start));
  if (between.length <= 1) return true;
  const isItem = (place: Place): boolean => textOf(partOf(place)).trim().split(" ", 3).length <= 2;
  const isList = partAt(rival) !== partAt(mention) && (!between.includes(",") || [rival, mention].some(isItem));
  return isList && between.length < 30 && onlyJoins(mention.passage, between);
}

function isPreferred(rival: Place, said: Said, around: Around): boolean {
  const { mention } = said;
  const [own, other] = [standingOf(mention, around), standingOf(rival, around)];
  if (goesWith(rival, mention) || (own >= STATED && adds(mention.passage, textOf(partOf(mention))))) return false;
  if (rival.passage !== mention.passage) return other > own && other >= WISHED;
  if (other !== own) return other > own && !(own === WISHED && isOwnItem(partOf(mention), rival, around));
  // Two orders are two calls.
  if (own === ASKED && partAt(rival) !== partAt(mention)) return false;
  const pull = pullOf(rival, said) - pullOf(mention, said);
  if (pull !== 0 || own === ASKED) return pull > 0;
  const isNextItem = isJoined(mention.passage, textAfter(partOf(mention), 12)) && clauseAt(rival) === clauseAt(mention);
  // People say how things are before they say what they want, but that is too little for a call that cannot be undone.
  return isGrave(around.doing()) || (rival.start > mention.start && !isNextItem);
}

/** A noun, and no adjective: nothing follows it but a common word, or the part's last. */
function endsPhrase(word: Place): boolean {
  const [, next, more] = /^ (\p{L}+)( \p{L})?/u.exec(textAfter(word, 30)) ?? [];
  const isVerbLast = languagesOf(word.passage)[0]?.request.verbLast === true && more === undefined;
  const isBeforeName = isCapitalised({ ...word, start: word.end + 1, end: word.end + 3 }) && next !== undefined;
  return !textOf(word).includes("'") && !isBeforeName && (next === undefined || isListed(next) || isVerbLast);
}

/** "The hallway", or the "yoga" of "cancel yoga". */
function isObject(word: Place): boolean {
  const part = partOf(word);
  const isAllAfterVerb = word.end >= part.end && /^ ?\p{L}+ $/u.test(textOf({ ...part, end: word.start }));
  return isAllAfterVerb || isAfterDeterminer(word.passage, textBefore(word, 20));
}

/** The nouns of a message that nothing in the call accounts for. */
function looseNounsIn(passage: Passage, { value }: Said, around: Around): Place[] {
  const [language = DEFAULT_LANGUAGE] = languagesOf(passage);
  const known = [...[value.sought, ...around.drafted].flatMap(({ stems }) => stems), ...around.doing().stems];
  return wordsIn(wholeOf(passage), { passage, start: 0, end: 0 }).filter((word) => {
    const text = textOf(word);
    const isKnown = known.some((own) => text.startsWith(own.slice(0, 4))) || value.sought.about.includes(text);
    return (
      !isKnown && !isListed(text) && !isCapitalised(word) && endsPhrase(word) && contentOf(text, language).length > 0
    );
  });
}

/** The "general" of "the general channel", for a field `channel`. */
function labelledWordsIn({ mention: { passage }, value }: Said): Place[] {
  return wordsIn(wholeOf(passage), { passage, start: 0, end: 0 }).filter(
    (word) =>
      value.sought.stems.includes(/^ (\p{L}+)/u.exec(textAfter(word, 30))?.[1] ?? "") &&
      !isListed(textOf(word)) &&
      !value.sought.stems.includes(textOf(word)) &&
      isAfterDeterminer(passage, textBefore(word, 20)),
  );
}

/** A word of no series gives way only where it is plainly not what the message asks for. */
function openRivalsOf(said: Said, around: Around): Place[] {
  const { mention, value } = said;
  const { passage } = mention;
  if (!isWord(said) || nearness(mention, value.sought.stems) > 0) return [];
  if (!isPlainWord(said) && !mayBeFormer(passage)) return [];
  const own = standingOf(mention, around);
  const above = (least: number, words: Place[]): Place[] =>
    words.slice(0, MOST_WEIGHED).filter((word) => standingOf(word, around) >= least);
  if (!isPlainWord(said)) {
    const isNoNoun = (name: Place): boolean => !isAfterDeterminer(passage, textBefore(name, 20));
    return own === FORMER ? above(STATED, rivalsOf(said, wholeOf(passage), around).filter(isNoNoun)) : [];
  }
  const isLed = (place: Place): boolean => isLedIn(passage, textBefore(place, 20));
  if (own === FORMER)
    return above(
      STATED,
      looseNounsIn(passage, said, around).filter((word) => isObject(word) || isLed(word)),
    );
  return own <= STATED && isLed(mention)
    ? [...above(WISHED, looseNounsIn(passage, said, around).filter(isObject)), ...above(own, labelledWordsIn(said))]
    : [];
}

function preferredWord(said: Said, around: Around): Place | "unread" | undefined {
  const { mention, value } = said;
  const isInSeries = seriesOf(value.sought.text).length > 0;
  if (!isInSeries && !isWord(said)) return undefined;
  const { passages } = around.index.user();
  const since = passages.slice(passages.indexOf(mention.passage));
  if (since.reduce((length, { text }) => length + text.length, 0) > MOST_READ) return "unread";
  const isIdle = (rival: Place): boolean =>
    around.usedAt(rival).length === 0 &&
    !textOf(rival).startsWith(textOf(mention)) &&
    !textOf(mention).includes(textOf(rival)) &&
    !around.doing().stems.includes(stem(textOf(rival))) &&
    firstPassed(toSearchValue(quoteOf(rival), value.sought.field), around.index.results().passed) === Infinity;
  const fellows = since.flatMap((passage) => fellowsIn(passage, value.sought.text));
  if (fellows.length > MOST_WEIGHED) return "unread";
  return (
    fellows.find((rival) => isIdle(rival) && isPreferred(rival, said, around)) ??
    openRivalsOf(said, around).find(isIdle)
  );
}

/** "It is marked low, make it urgent", and the draft has "low". */
export const plainWord: RoleDoubt = (value, around) =>
  around.rows.size > 1 || onlyLooks(around.doing()) ? null : doubtOfEvery(preferredWord, value, around);
