import { readDates } from "../calendar/read-dates";
import { readTimes } from "../calendar/read-times";
import { fitsField, measureOf } from "../numbers/measure";
import { readNumbers } from "../numbers/read-numbers";
import { isSameUnit, unitAfter } from "../numbers/units";
import { toSought, type Sought } from "../sought";
import { readCurrencies } from "../spellings/currency";
import { findMentions } from "../spellings/find-mentions";
import { readGroups } from "../spellings/groups";
import type { Mention } from "../spellings/spelling";
import { quoteOf, textAfter, textBefore, toPassage, type Place, type Span } from "../text/passage";
import { lazy } from "../text/lazy";
import { matchesOf, spanOf } from "../text/reader";
import { indexTexts, type TextIndex } from "../text/text-index";

/** The values in one correction that could take another's place. */
export type FindRivals = (sought: Sought, mention: Mention) => Span[];

const TOKEN = /[\w#@/\\~.+-]*[\w/]/g;
const REPLACES = /(?:make (?:it|that)|meant?|bedoel(?:de)?|(?:it|that) to|doe maar)$/;
const NAME = /(?<![\w'])(?!I\b)\p{Lu}[\p{L}'-]+(?: \p{Lu}[\p{L}'-]+)*/gu;

/** What two ids, addresses or paths of one kind have in common; null for a plain word. */
function shapeOf(token: string): string | null {
  if (/^[^@]+@[^@]+$/.test(token)) return "address";
  if (/[/\\]|^[\w-]+\.[a-z]{2,4}$/.test(token)) return "path";
  return /\d/.test(token) ? token.replace(/[a-z]+/g, "a").replace(/\d+/g, "9") : null;
}

function isName(place: Place): boolean {
  return /^\p{Lu}[\p{L}'-]+(?: [\p{L}'-]+){0,3}$/u.test(quoteOf(place));
}

/** The word that says what part a name plays, such as the "to" of "to Paris". */
function prepositionBefore(text: string, start: number): string | undefined {
  return /\b(to|from|in|at|for|with|naar|van|uit|aan|voor|met|bij) $/.exec(
    text.slice(Math.max(0, start - 6), start),
  )?.[1];
}

export function rivalsIn(scope: Place, texts: TextIndex): FindRivals {
  const text = scope.passage.text.slice(scope.start, scope.end);
  const setting = texts.settingOf(scope.passage);
  const own = lazy(() => indexTexts([toPassage(scope.passage.origin, text)], texts));
  const numbers = lazy(() => readNumbers(text, setting));
  const dates = lazy(() => readDates(text, setting));
  const times = lazy(() => readTimes(text, setting));
  const groups = lazy(() => readGroups(text));
  const tokens = lazy(() => matchesOf(TOKEN, text).map((match) => ({ ...spanOf(match), shape: shapeOf(match[0]) })));
  const names = lazy(() => {
    const written = quoteOf(scope);
    const isDate = ({ start }: Span): boolean => dates().some((date) => date.start <= start && start < date.end);
    const all = written.length === text.length ? matchesOf(NAME, written).map(spanOf) : [];
    // A capital at the start of a longer sentence marks no name.
    const opensSentence = ({ start, end }: Span): boolean =>
      !/\w/.test(text.slice(0, start)) && /\w+ \w/.test(text.slice(end));
    return all.filter(
      (name) =>
        !isDate(name) &&
        !opensSentence(name) &&
        !/^(?:please|thanks|sorry|graag)$/.test(text.slice(name.start, name.end)),
    );
  });

  const find: FindRivals = (sought, mention) => {
    if (mention.scale === "number") {
      const unit = unitAfter(textAfter(mention, 30))?.unit;
      const measure = measureOf(sought);
      return numbers().filter(
        (rival) =>
          fitsField({ ...rival, passage: { ...scope.passage, text } }, measure, sought) &&
          (!unit ||
            !rival.unit ||
            isSameUnit(unit, rival.unit) ||
            (unit.dimension === rival.unit.dimension && unit.dimension !== "count")),
      );
    }
    // In "make that 4" the number is an hour or a day, whichever was said.
    if (mention.scale && /^\W*\d\d?\W*$/.test(text)) return numbers();
    if (mention.scale === "date") return dates();
    if (mention.scale === "time") return sought.text.length > 12 ? [...dates(), ...times()] : times();
    if (sought.members.length > 0) {
      const others = sought.members.slice(0, 30).filter((member) => member !== sought.value);
      return others.flatMap((member) => findMentions(toSought(member, sought.field), own()));
    }
    const words = mention.passage.text.slice(mention.start, Math.min(mention.end, mention.start + 200));
    const isWhole = ({ start, end }: Span): boolean => start === 0 && end === words.length;
    if (readCurrencies(words).some(isWhole)) return readCurrencies(text);
    const group = readGroups(words).find(isWhole);
    if (group) return groups().filter(({ kind }) => kind === group.kind);
    const shape = words.includes(" ") ? null : shapeOf(words);
    if (shape !== null)
      return tokens().filter(
        (token) => token.shape === shape && (shape !== "9" || Math.abs(token.end - token.start - words.length) <= 1),
      );
    // "Make it blue" does not say what it replaces, so it may be any word.
    const bare = /^ [a-zà-ÿ]{3,}(?=[.,!]|$)/.exec(text)?.[0];
    if (bare !== undefined && REPLACES.test(textBefore(scope, 16))) return [{ start: 1, end: bare.length }];
    if (!isName(mention)) return [];
    const role = prepositionBefore(mention.passage.text, mention.start);
    return names().filter(
      ({ start }) =>
        (prepositionBefore(text, start) ?? (/^\W*(?:\S+ ){0,2}$/.test(text.slice(0, start)) ? role : "")) === role,
    );
  };
  return (sought, mention) =>
    find(sought, mention).map(({ start, end }) => ({ start: start + scope.start, end: end + scope.start }));
}
