import type { Field } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { readDates } from "../calendar/read-dates";
import { readTimes } from "../calendar/read-times";
import { isSameCurrency } from "../numbers/currencies";
import { fitsField, measureOf } from "../numbers/measure";
import { readDurations } from "../numbers/read-durations";
import { readNumbers, type NumberReading } from "../numbers/read-numbers";
import { isSameUnit, unitAfter, type Unit } from "../numbers/units";
import { toSearchValue, type SearchValue } from "../search-value";
import { readCurrencies } from "../spellings/currency";
import { findMentions } from "../spellings/find-mentions";
import { readGroups } from "../spellings/groups";
import type { Mention } from "../spellings/spelling";
import { sentence, SENTENCE_REACH } from "../text/clauses";
import { wordsOf } from "../text/language-of";
import { lazy, remembered } from "../text/lazy";
import { quoteOf, textAfter, textBefore, toPassage, type Place, type Span } from "../text/passage";
import { endingIn, startingWith, WORD_END } from "../text/patterns";
import { matchesOf, spanOf, type Reader, type Reading } from "../text/reader";
import { isListed } from "../text/tell-language";
import { indexTexts, type TextIndex } from "../text/text-index";

/** The sentence of one correction, as a text of its own. Spans count from its start. */
interface Scope {
  place: Place;
  text: string;
  /** Where the members of an enum appear. Each is a rival of all the others, and is searched for once. */
  mentionsUnder: (field: Field | undefined) => (member: Json) => Mention[];
  read: <T extends Reading>(reader: Reader<T>) => T[];
}

/** A token that is no plain word. */
const SHAPED = /(?<![\w#@/\\~.+-])(?![a-z]+(?![\w#@/\\~.+-]))[\w#@/\\~.+-]*[\w/]/g;
const NAME = /(?<![\p{L}\d_'])\p{Lu}[\p{L}'-]+(?: \p{Lu}[\p{L}'-]+)*/gu;

const SHORTEST_MIXED = 6;

const patternsOf = remembered(({ corrections, grammar, roles }: Vocabulary) => ({
  noName: new RegExp(`^${corrections.noName}${WORD_END} ?`),
  replaces: new RegExp(`${corrections.replaces}$`),
  oneWord: new RegExp(`^ (?!${corrections.noValue})[a-zà-ÿ]{3,}(?=[.,!]|$)`),
  lastWord: new RegExp(`(?<=\\w \\w+ ${grammar.prepositions} )[a-zà-ÿ]{3,}(?=[.!]?$)`),
  takesObject: startingWith(roles.determiners),
  preposition: endingIn(`(${grammar.prepositions}) `),
}));

/** Euros may give way to dollars and hours to minutes, but rooms not to guests. */
function mayReplace(unit: Unit | undefined, rival: Unit | undefined): boolean {
  if (!unit || !rival || isSameUnit(unit, rival)) return true;
  return unit.dimension === rival.dimension && unit.dimension !== "count";
}

function rivalsOnScale({ text, read, place }: Scope, sought: SearchValue, mention: Mention): Span[] {
  if (mention.scale === "number") {
    const unit = unitAfter(textAfter(mention, 30), wordsOf(mention.passage))?.unit;
    const passage = { ...place.passage, text };
    // "El 9" may be a day, or the next locker after "la taquilla 4".
    const mayBeNumber = (rival: NumberReading): boolean =>
      rival.role === "date" &&
      measureOf(sought).kind !== "money" &&
      !unit &&
      /^\d\d?$/.test(sought.text) &&
      read(readDates).some(({ start, end }) => start === rival.start && end === rival.end);
    const numbers = read(readNumbers).filter(
      (rival) =>
        mayBeNumber(rival) ||
        (mayReplace(unit, rival.unit) && fitsField({ passage, ...rival }, measureOf(sought), sought)),
    );
    return measureOf(sought).timeUnit === null ? numbers : [...numbers, ...read(readDurations)];
  }
  // In "make that 4" the number is an hour or a day, whichever was said.
  if (/^\W*\d\d?\W*$/.test(text)) return read(readNumbers);
  if (mention.scale === "date") return read(readDates);
  const hasDate = /^\d{4}-/.test(sought.text);
  return [...(hasDate ? read(readDates) : []), ...read(readTimes)];
}

/** What two ids, addresses or paths of one kind have in common; null for a plain word. */
export function shapeOf(token: string): string | null {
  if (/^[^@]+@[^@]+$/.test(token)) return "address";
  if (/[/\\]|^[\w-]+(?:\.[\w-]+){0,8}\.[a-z]{2,4}$/.test(token)) return "path";
  if (/^\d+$/.test(token)) return token.length > 3 ? "long number" : "short number";
  if (/^[a-z]+(?:_[a-z]+)+$/.test(token)) return "identifier";
  return /\d/.test(token) ? token.replace(/[a-z]+/g, "a").replace(/\d+/g, "9") : null;
}

function readShapes(text: string): Reading[] {
  return matchesOf(SHAPED, text).map((match) => ({ key: shapeOf(match[0]) ?? "", ...spanOf(match) }));
}

/** Letters and digits come in any order in a code such as "x7k2pq", so only its length and its signs are alike. */
function areMixedAlike(a: string, b: string): boolean {
  if (a.length !== b.length || a.length < SHORTEST_MIXED) return false;
  const isMixed = (code: string): boolean => /\d[a-z]/.test(code) && !/^\d+[a-z]+$/.test(code);
  return isMixed(a) && isMixed(b) && a.replace(/[a-z\d]/g, "x") === b.replace(/[a-z\d]/g, "x");
}

/** Null where the words are no currency, grouped code, id, address or path. */
function rivalCodes({ read, text }: Scope, mention: Mention): Span[] | null {
  const words = mention.passage.text.slice(mention.start, mention.end).slice(0, 200);
  const isWhole = ({ start, end }: Span): boolean => start === 0 && end === words.length;
  if (readCurrencies(words, { words: wordsOf(mention.passage) }).some(isWhole)) return read(readCurrencies);
  const group = readGroups(words).find(isWhole);
  const shape = words.includes(" ") ? null : shapeOf(words);
  const isAlike = ({ key, start, end }: Reading): boolean =>
    key === shape || areMixedAlike(words, text.slice(start, end));
  const shaped = shape === null ? null : read(readShapes).filter(isAlike);
  if (!group) return shaped;
  // Seven digits may be a phone number, or an id like any other.
  return [
    ...read(readGroups).filter(({ kind }) => kind === group.kind),
    ...(/^\d+$/.test(words)
      ? (shaped ?? []).filter(({ start, end }) => Math.abs(end - start - words.length) <= 1)
      : []),
  ];
}

/** Names in the same part as the mention's: after the same preposition, or straight after the correction. */
function rivalNames({ place, text, read }: Scope, mention: Mention): Span[] {
  const written = quoteOf(place);
  if (written.length !== text.length || !/^\p{Lu}[\p{L}'-]+(?: [\p{L}'-]+){0,3}$/u.test(quoteOf(mention))) return [];
  const { noName, preposition, takesObject } = patternsOf(wordsOf(place.passage));
  const part = patternsOf(wordsOf(mention.passage)).preposition.exec(textBefore(mention, 8))?.[1];
  const earlier =
    mention.passage === place.passage
      ? textBefore(place, SENTENCE_REACH)
      : sentence.before(mention) + sentence.after(mention);
  return matchesOf(NAME, written)
    .map(spanOf)
    .map(({ start, end }) => ({ start: start + (noName.exec(text.slice(start, end))?.[0].length ?? 0), end }))
    .filter(({ start, end }) => {
      const before = text.slice(0, start);
      // German writes the "Nächte" of "2 Nächte, nein 3 Nächte" as it does a name.
      const isCountedAgain = /\d $/.test(before) && earlier.includes(` ${text.slice(start, end)}`);
      // A capital at the start of a longer sentence marks no name.
      const opensSentence = !/\w/.test(before) && (before.includes(",") ? takesObject : /\w+ \w/).test(text.slice(end));
      if (
        start === end ||
        opensSentence ||
        isCountedAgain ||
        read(readDates).some((date) => date.start <= start && start < date.end)
      )
        return false;
      const own = preposition.exec(before)?.[1];
      return own === undefined ? /^\W*(?:\S+ ){0,2}$/.test(before) : own === part;
    });
}

/** A plain word after a preposition gives way to another that ends a correction: "put her in swimming". */
function rivalWord({ place, text }: Scope, mention: Mention): Span[] {
  const { preposition, lastWord } = patternsOf(wordsOf(place.passage));
  if (!/^\p{Ll}+$/u.test(quoteOf(mention)) || !preposition.test(textBefore(mention, 8))) return [];
  const match = lastWord.exec(text);
  const span = match && {
    passage: place.passage,
    start: place.start + match.index,
    end: place.start + match.index + match[0].length,
  };
  return match && span && !isListed(match[0]) && quoteOf(span) === match[0] ? [spanOf(match)] : [];
}

/** Of a long enum, only the members whose first letters are in the sentence are searched for. */
function mayBeIn({ text, read }: Scope, member: Json): boolean {
  const name = String(member).toLowerCase();
  return text.includes(name.slice(0, 3)) || read(readCurrencies).some(({ key }) => isSameCurrency(key, name));
}

function findRivals(scope: Scope, sought: SearchValue, mention: Mention): Span[] {
  if (mention.scale) return rivalsOnScale(scope, sought, mention);
  if (sought.members.length > 0) {
    const others = sought.members.filter(
      (member, at) => member !== sought.value && (at < 30 || mayBeIn(scope, member)),
    );
    return others.flatMap((member) => scope.mentionsUnder(sought.field)(member));
  }
  const codes = rivalCodes(scope, mention);
  if (codes) return codes;
  // "Make it blue" does not say what it replaces, so it may be any word.
  const { replaces, oneWord } = patternsOf(wordsOf(scope.place.passage));
  const word = replaces.test(textBefore(scope.place, 16)) ? oneWord.exec(scope.text) : null;
  return word ? [spanOf(word)] : [...rivalNames(scope, mention), ...rivalWord(scope, mention)];
}

/** Finds the values in one correction that could take a mention's place. */
export function rivalsIn(place: Place, context: TextIndex): (sought: SearchValue, mention: Mention) => Span[] {
  const text = place.passage.text.slice(place.start, place.end);
  const texts = lazy(() => indexTexts([toPassage(place.passage.origin, text, place.passage.voice)], context));
  const read = remembered((reader: Reader<Reading>) => reader(text, context.settingOf(place.passage)));
  const mentionsUnder = remembered((field: Field | undefined) =>
    remembered((member: Json) => findMentions(toSearchValue(member, field), texts())),
  );
  const scope = { place, text, mentionsUnder, read: read as Scope["read"] };
  return (sought, mention) =>
    findRivals(scope, sought, mention).map(({ start, end }) => ({
      start: start + place.start,
      end: end + place.start,
    }));
}
