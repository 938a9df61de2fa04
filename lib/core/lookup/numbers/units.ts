import { DIMENSIONS, type UnitName } from "@/lib/core/languages/topics/units";
import { EVERY_LANGUAGE, typingsOf, type Vocabulary } from "@/lib/core/languages/vocabulary";
import { lazy, remembered } from "../text/lazy";
import { anyOf, wholeWords, WORD_END } from "../text/patterns";
import { matchesOf } from "../text/reader";
import { CURRENCY_SIGNS, currencyWords, isSameCurrency } from "./currencies";

/** What a number measures or counts. */
export interface Unit {
  dimension: string;
  name: string;
}

function withPlurals(spellings: readonly string[]): string[] {
  const plurals = spellings.filter((word) => /^\p{Ll}{2,}$/u.test(word)).map((word) => `${word}s`);
  return [...plurals, ...spellings].flatMap(typingsOf);
}

function spellingsIn({ languages }: Vocabulary, name: UnitName): string[] {
  const spelled = languages.flatMap(({ units, common }, rank) =>
    withPlurals([...(units.names[name]?.split(",") ?? []), ...(name === "day" ? units.nights : [])]).filter(
      (word) => rank === 0 || !common.falseFriends.includes(word),
    ),
  );
  return [...withPlurals([name]), ...spelled];
}

const unitWords = remembered((words: Vocabulary) => {
  const measures = Object.entries(DIMENSIONS).flatMap(([dimension, names]) =>
    names.flatMap((name) => spellingsIn(words, name).map((word) => [word, { dimension, name }] as const)),
  );
  const currencies = [...currencyWords(words)].map(([word, name]) => [word, { dimension: "money", name }] as const);
  return new Map<string, Unit>([...measures, ...currencies]);
});

// The "s" of "s'il" is no second.
const unitPattern = remembered(
  (words: Vocabulary) =>
    new RegExp(
      `^(?:,-{1,2})?[ -]?(?:${words.units.between} )?(?![a-z]'[a-zé])(${anyOf(unitWords(words).keys())})` +
        `(?:${WORD_END}|(?<![a-zà-ÿ]))`,
    ),
);

const DOLLAR_SIGNS = anyOf([...CURRENCY_SIGNS.keys()].filter((sign) => /^[a-z]{1,2}\$$/.test(sign)));
const CURRENCY_BEFORE = new RegExp(
  `(?:(?<![a-z])${DOLLAR_SIGNS}|[€$£¥₹₩฿]|(?<![a-z])(?:eur|usd|gbp|jpy|chf|cad|aud|inr|cny))(?= ?-?$)`,
);

/** The unit that a text starts with, and its length. */
export function unitAfter(text: string, words: Vocabulary): { unit: Unit; length: number } | null {
  const match = unitPattern(words).exec(text);
  const unit = unitWords(words).get(match?.[1] ?? "");
  return match && unit ? { unit, length: match[0].length } : null;
}

/** The currency sign or code that a text ends in, and how far from the end it starts. */
export function currencyBefore(text: string): { unit: Unit; length: number } | null {
  const match = CURRENCY_BEFORE.exec(text);
  const name = CURRENCY_SIGNS.get(match?.[0] ?? "");
  return match && name ? { unit: { dimension: "money", name }, length: text.length - match.index } : null;
}

const anyUnit = lazy(() =>
  wholeWords(anyOf([...unitWords(EVERY_LANGUAGE).keys()].filter((word) => word.length > 1)), "g"),
);

/** The units that a field's name or description speaks of. */
export function unitsIn(text: string): readonly Unit[] {
  return matchesOf(anyUnit(), text).flatMap(([word]) => unitWords(EVERY_LANGUAGE).get(word) ?? []);
}

const NIGHTS = new Set(EVERY_LANGUAGE.languages.flatMap(({ units }) => withPlurals(units.nights)));

/** Every spelling of the unit of measure that this word names. */
export function spellingsOfUnit(word: string): string[] {
  const units = unitWords(EVERY_LANGUAGE);
  const unit = units.get(word);
  if (!unit || unit.dimension === "count") return [];
  const spellings = [...units].filter(([, { name }]) => name === unit.name).map(([spelling]) => spelling);
  return spellings.filter((spelling) => NIGHTS.has(spelling) === NIGHTS.has(word));
}

export function isSameUnit(a: Unit, b: Unit): boolean {
  if (a.dimension === "money" && b.dimension === "money") return isSameCurrency(a.name, b.name);
  // Adults are people, and a pound may be a weight.
  const names = [a.name, b.name].sort().join(" ");
  if (a.dimension === "degrees" && b.dimension === "degrees" && names.startsWith("° ")) return true;
  return a.name === b.name || names === "adult people" || names === "gbp lb";
}
