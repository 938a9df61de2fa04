import { readDates } from "../calendar/read-dates";
import { readTimes } from "../calendar/read-times";
import { fitsField, measureOf } from "../numbers/measure";
import { readNumbers } from "../numbers/read-numbers";
import { isSameUnit, unitAfter, type Unit } from "../numbers/units";
import { toSought, type Sought } from "../sought";
import { readCurrencies } from "../spellings/currency";
import { findMentions } from "../spellings/find-mentions";
import { readGroups } from "../spellings/groups";
import type { Mention } from "../spellings/spelling";
import { remembered } from "../text/lazy";
import { quoteOf, textAfter, textBefore, toPassage, type Place, type Span } from "../text/passage";
import { matchesOf, spanOf, type Reader, type Reading } from "../text/reader";
import { indexTexts, type TextIndex } from "../text/text-index";

/** The sentence of one correction, as a text of its own. Spans count from its start. */
interface Scope {
  place: Place;
  text: string;
  texts: TextIndex;
  read: <T extends Reading>(reader: Reader<T>) => T[];
}

const TOKEN = /[\w#@/\\~.+-]*[\w/]/g;
const NAME = /(?<![\w'])(?!(?:I|Please|Thanks|Sorry|Graag)\b)\p{Lu}[\p{L}'-]+(?: \p{Lu}[\p{L}'-]+)*/gu;
const REPLACES = /(?:make it|meant?|bedoel(?:de)?|(?:it|that) to|doe maar)$/;
const ONE_WORD = /^ (?!happen|quick|work|fast|that|this|now|please)[a-zà-ÿ]{3,}(?=[.,!]|$)/;
const PREPOSITION = /\b(to|from|in|at|for|with|naar|van|uit|aan|voor|met|bij) $/;

/** Euros may give way to dollars and hours to minutes, but rooms not to guests. */
function mayReplace(unit: Unit | undefined, rival: Unit | undefined): boolean {
  if (!unit || !rival || isSameUnit(unit, rival)) return true;
  return unit.dimension === rival.dimension && unit.dimension !== "count";
}

function rivalsOnScale({ text, read, place }: Scope, sought: Sought, mention: Mention): Span[] {
  if (mention.scale === "number") {
    const unit = unitAfter(textAfter(mention, 30))?.unit;
    const passage = { ...place.passage, text };
    return read(readNumbers).filter(
      (rival) => mayReplace(unit, rival.unit) && fitsField({ ...rival, passage }, measureOf(sought), sought),
    );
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
  if (/[/\\]|^[\w-]+\.[a-z]{2,4}$/.test(token)) return "path";
  if (/^\d+$/.test(token)) return token.length > 3 ? "long number" : "short number";
  return /\d/.test(token) ? token.replace(/[a-z]+/g, "a").replace(/\d+/g, "9") : null;
}

function readShapes(text: string): Reading[] {
  return matchesOf(TOKEN, text).map((match) => ({ ...spanOf(match), key: shapeOf(match[0]) ?? "" }));
}

/** Null where the words are no currency, grouped code, id, address or path. */
function rivalCodes({ read }: Scope, words: string): Span[] | null {
  const isWhole = ({ start, end }: Span): boolean => start === 0 && end === words.length;
  if (readCurrencies(words).some(isWhole)) return read(readCurrencies);
  const group = readGroups(words).find(isWhole);
  if (group) return read(readGroups).filter(({ kind }) => kind === group.kind);
  const shape = words.includes(" ") ? null : shapeOf(words);
  return shape === null ? null : read(readShapes).filter(({ key }) => key === shape);
}

/** Names in the same part as the mention's: after the same preposition, or straight after the correction. */
function rivalNames({ place, text, read }: Scope, mention: Mention): Span[] {
  const written = quoteOf(place);
  if (written.length !== text.length || !/^\p{Lu}[\p{L}'-]+(?: [\p{L}'-]+){0,3}$/u.test(quoteOf(mention))) return [];
  const part = PREPOSITION.exec(textBefore(mention, 6))?.[1];
  return matchesOf(NAME, written)
    .map(spanOf)
    .filter(({ start, end }) => {
      const before = text.slice(0, start);
      // A capital at the start of a longer sentence marks no name.
      const opensSentence = !/\w/.test(before) && /\w+ \w/.test(text.slice(end));
      if (opensSentence || read(readDates).some((date) => date.start <= start && start < date.end)) return false;
      const own = PREPOSITION.exec(before)?.[1];
      return own === undefined ? /^\W*(?:\S+ ){0,2}$/.test(before) : own === part;
    });
}

function findRivals(scope: Scope, sought: Sought, mention: Mention): Span[] {
  if (mention.scale) return rivalsOnScale(scope, sought, mention);
  if (sought.members.length > 0) {
    const others = sought.members.slice(0, 30).filter((member) => member !== sought.value);
    return others.flatMap((member) => findMentions(toSought(member, sought.field), scope.texts));
  }
  const codes = rivalCodes(scope, mention.passage.text.slice(mention.start, mention.end).slice(0, 200));
  if (codes) return codes;
  // "Make it blue" does not say what it replaces, so it may be any word.
  const word = REPLACES.test(textBefore(scope.place, 16)) ? ONE_WORD.exec(scope.text) : null;
  return word ? [spanOf(word)] : rivalNames(scope, mention);
}

/** Finds the values in one correction that could take a mention's place. */
export function rivalsIn(place: Place, context: TextIndex): (sought: Sought, mention: Mention) => Span[] {
  const text = place.passage.text.slice(place.start, place.end);
  const texts = indexTexts([toPassage(place.passage.origin, text)], context);
  const read = remembered((reader: Reader<Reading>) => reader(text, context.settingOf(place.passage)));
  const scope = { place, text, texts, read: read as Scope["read"] };
  return (sought, mention) =>
    findRivals(scope, sought, mention).map(({ start, end }) => ({
      start: start + place.start,
      end: end + place.start,
    }));
}
