import { OF_PAIRS } from "@/lib/core/languages/topics/senses";
import { rememberInJudgement } from "@/lib/core/remember";
import { clauseAt, clausesOf, textOf } from "@/lib/core/request/clauses";
import { contentOf } from "@/lib/core/request/lexicon";
import { rivalsIn } from "../doubt/rivals";
import type { ConversationIndex } from "../index-conversation";
import { measureOf } from "../numbers/measure";
import { isSameUnit, unitAfter, type Unit } from "../numbers/units";
import { recordAround } from "../records/record-of";
import { isGeneric, isName, isPlainlyMeant, traitsOf } from "../records/traits";
import { firstPassed } from "../results/echo";
import { isId } from "../results/most-telling";
import { toSearchValue, type SearchValue } from "../search-value";
import type { Mention } from "../spellings/spelling";
import { labelOf, placesOfLabel } from "../text/labels";
import { languagesOf, wordsOf } from "../text/language-of";
import { remembered } from "../text/lazy";
import { partAt } from "../text/parts";
import { overlaps, quoteOf, textAfter, textBefore, type Passage, type Place } from "../text/passage";
import { matchesOf } from "../text/reader";
import { isShownAsExample, prepositionBefore } from "../text/role-words";
import { isListed } from "../text/tell-language";
import type { TextIndex } from "../text/text-index";
import type { Around, Held } from "./held";

/** A value, at one of the places where the user speaks of it. */
export interface Said {
  value: Held;
  mention: Mention;
}

const MOST_MENTIONS = 8;

const rivalsBy = rememberInJudgement((texts: TextIndex) => remembered((place: Place) => rivalsIn(place, texts)));

/** The other values in a stretch of text that could fill a value's field: by its type, its shape or its enum. */
export function rivalsAt(place: Place, sought: SearchValue, mention: Mention, texts: TextIndex): Place[] {
  return rivalsBy(texts)(place)(sought, mention).map(({ start, end }) => ({ passage: place.passage, start, end }));
}

export function isInside(place: Place, part: Place): boolean {
  return place.passage === part.passage && overlaps(place, part);
}

export function isCapitalised(place: Place): boolean {
  return /^\p{Lu}\p{Ll}/u.test(quoteOf(place));
}

/** After a preposition, as the "UPS" of "send it with UPS". */
function isAcronym(word: Place): boolean {
  return /^\p{Lu}{3,5}$/u.test(quoteOf(word)) && prepositionBefore(word) !== undefined;
}

const saidIn = rememberInJudgement((index: ConversationIndex) => remembered((value: Held) => findSaid(value, index)));

/** Where the user speaks of a value: in so many words or, for an id from a result, by its record's name. */
export function saidOf(value: Held, { index }: Around): Said[] {
  return saidIn(index)(value);
}

function findSaid(value: Held, index: ConversationIndex): Said[] {
  const record = value.node && isId(value.sought) ? recordAround(value.node) : null;
  const [traits = []] = record ? traitsOf([record.value], index.user()) : [];
  const mentions = record ? traits.filter(isCapitalised) : value.mentions;
  return mentions.slice(0, MOST_MENTIONS).map((mention) => ({ value, mention }));
}

/** The words of a stretch that may name something, apart from those in `taken`. */
export function wordsIn({ passage, start, end }: Place, taken: Place): Place[] {
  return matchesOf(/\p{L}[\p{L}'-]+/gu, passage.text.slice(start, end))
    .filter(([word]) => !isGeneric(passage, word))
    .map((match) => ({ passage, start: start + match.index, end: start + match.index + match[0].length }))
    .filter((word) => !isInside(word, taken));
}

/** Every sentence opens with a capital, so it marks a name only on a word that is no common one. */
export function openingName(words: Place, { usedAt }: Around): Place[] {
  const [first = ""] = textOf(words).trimStart().split(" ", 1);
  const start = words.start + textOf(words).indexOf(first);
  const word = { passage: words.passage, start, end: start + first.length };
  const isOrder = clausesOf(words.passage).some(
    (clause) => ["order", "refusal"].includes(clause.mood) && overlaps(clause, word),
  );
  const isName =
    /^\p{L}+$/u.test(first) && isCapitalised(word) && !isListed(first) && !isOrder && usedAt(word).length === 0;
  return isName ? [word] : [];
}

/** The first word of a stretch, if it is no common one: the "redis" of "redis on 6380". */
export function subjectOf(words: Place): Place | undefined {
  const [first] = wordsIn(words, { ...words, end: words.start });
  const opens = first !== undefined && textOf({ ...words, end: first.start }).trim() === "";
  const isVerb = (word: string): boolean =>
    languagesOf(words.passage).some((language) => contentOf(word, language).length === 0);
  return opens && !isListed(textOf(first)) && !isVerb(textOf(first)) ? first : undefined;
}

/** A name or a plain word, which has no type or shape to be told by. */
export function isWord({ value, mention }: Said): boolean {
  return !mention.scale && value.sought.members.length === 0 && /^[\p{L} '-]+$/u.test(quoteOf(mention));
}

/** A few words in lower case. */
export function isLowerCase(text: string): boolean {
  return /^\p{Ll}[\p{Ll}'-]+(?: [\p{Ll}'-]+){0,2}$/u.test(text);
}

export function isPlainWord(said: Said): boolean {
  return isWord(said) && !/\p{Lu}/u.test(said.value.sought.text) && isLowerCase(quoteOf(said.mention));
}

export function arePlain(...values: Held[]): boolean {
  return values.every((value) => value.mentions.some((mention) => isPlainWord({ value, mention })));
}

/** A word of the field's name follows at once: "the general channel". */
export function isBeforeLabel(place: Place, { value }: Said): boolean {
  return value.sought.stems.includes(/^ (\p{L}+)/u.exec(textAfter(place, 30))?.[1] ?? "");
}

/** The same for one just before it: "size 34". */
export function isAfterLabel(place: Place, { value }: Said): boolean {
  return value.sought.stems.some((word) => textBefore(place, 30).endsWith(`${word} `));
}

export function hasUnit(place: Place, units: readonly Unit[]): boolean {
  if (units.length === 0) return false;
  const unit = unitAfter(textAfter(place, 30), wordsOf(place.passage))?.unit;
  // A bare C or F is a unit only where the field asks for that scale.
  const scale = `°${/^ ?([cf])\b/.exec(textAfter(place, 3))?.[1]}`;
  return units.some((own) => own.name === scale || (unit !== undefined && isSameUnit(own, unit)));
}

/** "Delete the dummy account A-2" asks for what it calls an example. */
export function isOnlyExample(place: Place): boolean {
  if (!isShownAsExample(place)) return false;
  const clause = clauseAt(place);
  return clause?.mood !== "order" || partAt({ ...clause, start: clause.start + 1 }) !== partAt(place);
}

/** The next word is neither a common one nor a unit. */
export function isBeforeNoun(place: Place): boolean {
  const next = /^ (\p{L}+)/u.exec(textAfter(place, 20))?.[1];
  return next !== undefined && !isListed(next) && unitAfter(next, wordsOf(place.passage)) === null;
}

/** "3 rolls" counts something else than a length that was given in the field's own unit. */
function countsOtherThings(rival: Place, { value, mention }: Said): boolean {
  if (mention.scale !== "number" || rival.passage !== mention.passage) return false;
  const { kind, units } = measureOf(value.sought);
  return kind === "other" && hasUnit(mention, units) && isBeforeNoun(rival);
}

const labelStartsIn = rememberInJudgement((passage: Passage) =>
  remembered((name: string) => new Set(placesOfLabel(labelOf(name, OF_PAIRS), passage).map(({ start }) => start))),
);

/** What else in a stretch could fill this value's field, other than what the same row has in another field. */
export function rivalsOf(said: Said, part: Place, { index, usedAt, beside }: Around): Place[] {
  const [{ value, mention }, texts] = [said, index.user()];
  // German writes the "Vorname" of "Vorname Jan" as it does a name.
  const isLabel = ({ passage, start }: Place): boolean =>
    [value, ...beside].some(({ sought }) => labelStartsIn(passage)(sought.name).has(start));
  const named = (): Place[] =>
    /\p{Lu}\p{Ll}/u.test(quoteOf(mention))
      ? wordsIn(part, mention).filter((word) => (isName(word) || isAcronym(word)) && !isLabel(word))
      : [];
  const typed = isWord(said) ? named() : rivalsAt(part, value.sought, mention, texts);
  const inOtherRows = wordsIn(part, mention).filter((word) =>
    usedAt(word).some(({ sought }) => sought.name === value.sought.name),
  );
  return [...typed, ...inOtherRows].filter(
    (rival) =>
      !usedAt(rival).some((other) => other.sought.text === value.sought.text || beside.includes(other)) &&
      !countsOtherThings(rival, said) &&
      !(isId(value.sought) && isOnlyExample(rival)) &&
      isPlainlyMeant(
        value.sought,
        { passage: rival.passage, start: rival.start, end: rival.end, scale: mention.scale },
        texts,
      ),
  );
}

/** False where a stretch surely has no rival that is idle or in another row. That is told without reading its clauses. */
export function mayHaveRivals(part: Place, said: Said, { index, usedAt }: Around): boolean {
  if (isWord(said)) return isCapitalised(said.mention);
  return rivalsAt(part, said.value.sought, said.mention, index.user()).some((rival) =>
    usedAt(rival).every(({ sought }) => sought.name === said.value.sought.name),
  );
}

/** A rival has no other use: it is not in this call, and the agent has passed it to no tool. */
export function isIdle(rival: Place, { value }: Said, { usedAt, index }: Around): boolean {
  if (usedAt(rival).length > 0) return false;
  return firstPassed(toSearchValue(quoteOf(rival), value.sought.field), index.results().passed) === Infinity;
}

export function idleRivalsIn(part: Place, said: Said, around: Around): Place[] {
  return rivalsOf(said, part, around).filter((rival) => isIdle(rival, said, around));
}
