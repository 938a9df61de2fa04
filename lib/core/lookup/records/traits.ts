import type { Json } from "@/lib/contract/json";
import { rememberInJudgement } from "@/lib/core/remember";
import { doubtsIn } from "../doubt/find-doubts";
import { isLongNumeral, keyOfNumeral } from "../numbers/decimal";
import { readNumbers } from "../numbers/read-numbers";
import { saysLittle } from "../results/says-little";
import { toSearchValue, type SearchValue } from "../search-value";
import { findDayOfYear } from "../spellings/date";
import { findMentions } from "../spellings/find-mentions";
import { wholeDateTime } from "../spellings/instant";
import type { Mention } from "../spellings/spelling";
import { sentence } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { filedByPlace } from "../text/filed-by-place";
import { findPhrase } from "../text/find-phrase";
import { foldValue } from "../text/fold";
import { languagesOf, wordsOf as vocabularyOf } from "../text/language-of";
import { addTo, lazy, remembered } from "../text/lazy";
import { nearness } from "../text/nearness";
import { quoteOf, textBefore, type Place, type Span } from "../text/passage";
import { endingIn } from "../text/patterns";
import { drops, matcher } from "../text/role-words";
import type { TextIndex } from "../text/text-index";
import { fieldsOf, type RecordField } from "./record-fields";
import { fieldNamed, soughtUnder } from "./sought-under";

/** Words that say something of a record. */
export interface Trait extends Place {
  /** The record's value that they stand for. */
  value: string;
  /** They are all of that value, and not one word of it. */
  isWhole: boolean;
  /** They say which record is not meant: "all but the blue one". */
  isExcluded: boolean;
}

type Value = string | number;

/** A longer text is a record's content, and not what it goes by. */
export const LONGEST_TRAIT = 120;
/** The newest mentions of one value that are weighed. */
const MOST_MENTIONS = 6;
/** A person's name or mail address, of which any word names them, however it is written. */
const PROPER = /^\p{Lu}\p{Ll}+ (?:\p{Ll}{2,3} ){0,2}\p{Lu}\p{Ll}+$|^\S+@/u;
/** How many other values of a field a correction is searched for. */
const MOST_ALTERNATIVES = 20;
const SHORTEST_CLIPPING = 5;
/** Up to the days of a month, any number may be there by chance. */
const LARGEST_COMMON = 31;
/** For words that are weighed without the rest of the call. */
export const ALONE = { isUsed: () => false, isSpokenFor: () => false, hasAmount: () => false };

const NONE_SPOKEN: ReadonlyMap<Value, Trait[]> = new Map();

export const isLedIn = matcher(({ determiners, leads }) => endingIn(`(?:${determiners}|${leads}) ?["']?`));
export const isGeneric = matcher(
  ({ generic, determiners, leads }) => new RegExp(`^(?:${generic}|${determiners}|${leads})$`),
);
const isAfterExclusion = matcher(({ excluding, determiners, leads }) =>
  endingIn(`${excluding}(?: ${determiners}| ${leads}){0,2}`),
);

const isAfterKeeping = matcher(({ keeping, determiners }) => endingIn(`${keeping}(?: ${determiners})?`));

/** "All but the blue one", and "keep the blue one and delete the other". */
function isRuledOut(place: Place): boolean {
  const [{ passage }, before] = [place, textBefore(place, 40)];
  if (isAfterExclusion(passage, before)) return true;
  return isAfterKeeping(passage, before) && drops(passage, `${sentence.before(place)} ${sentence.after(place)}`);
}

/** A capital in the middle of a sentence. */
export function isName(place: Place): boolean {
  return /^\p{Lu}\p{Ll}/u.test(quoteOf(place)) && /[^.!?\n] $/.test(textBefore(place, 2));
}

const doubtsAlone = rememberInJudgement((texts: TextIndex) => doubtsIn(texts, ALONE));

/** Whether the words stand as they are: not ruled out, taken back or given as a limit. */
export function isPlainlyMeant(sought: SearchValue, mention: Mention, texts: TextIndex): boolean {
  return doubtsAlone(texts)(sought, mention).every(({ code }) => code === "reads_two_ways" || code === "undecided");
}

/** One common word of a title may be chance. A whole value or a name is not. */
export function isFirm(trait: Trait): boolean {
  return trait.isWhole || isName(trait);
}

/** A timestamp is spoken of by its day or by its time, and a file without its extension. */
function spokenForms({ value }: RecordField): Value[] {
  if (typeof value === "number") return [value];
  if (typeof value !== "string" || value === "" || value.length > LONGEST_TRAIT) return [];
  if (wholeDateTime(value)) return [value.slice(0, 10), value.slice(11, 16)];
  const stem = value.includes(".") ? /^(\p{L}{4,})\.[a-z]{2,4}$/u.exec(value)?.[1] : undefined;
  return stem === undefined ? [value] : [value, stem];
}

/** How each record may be spoken of, and all those forms by their field's name. */
const formsIn = rememberInJudgement((records: readonly Json[]) => {
  const byName = new Map<string, Set<Value>>();
  const forms = records.map((record) => {
    const own: { name: string; form: Value }[] = [];
    for (const field of fieldsOf(record)) {
      for (const form of spokenForms(field)) {
        own.push({ name: field.name, form });
        const known = byName.get(field.name);
        if (known) known.add(form);
        else byName.set(field.name, new Set([form]));
      }
    }
    return own;
  });
  return { forms, byName };
});

/** Short words and small numbers are too common to stand for a whole value. */
function wordsOf(value: string): string[] {
  const words = foldValue(value.replace(/@.*/, "")).match(/[\p{L}\d]+/gu) ?? [];
  return words.filter((word) => word.length > 2 || /^\p{L}\d$/u.test(word));
}

/** People cut a long word short: "admin" for "administration". */
function clippingsOf(word: string): string[] {
  const lengths = word.length < 2 * (SHORTEST_CLIPPING + 1) ? [] : [SHORTEST_CLIPPING, SHORTEST_CLIPPING + 1];
  return lengths.map((length) => word.slice(0, length));
}

function lengthOf({ start, end }: Span): number {
  return end - start;
}

function holds(outer: Place, inner: Place): boolean {
  return outer.passage === inner.passage && outer.start <= inner.start && inner.end <= outer.end;
}

/** A small number says something only with its unit or its field's name: "size 9". */
function isMarked(sought: SearchValue, mention: Mention): boolean {
  const hasUnit = mention.reach !== undefined && lengthOf(mention.reach) > lengthOf(mention);
  const isCommon =
    /^[\d.]+$/.test(sought.text) && saysLittle({ ...sought, members: [] }) && Number(sought.text) <= LARGEST_COMMON;
  return !isCommon || hasUnit || nearness(mention, sought.stems) > 0;
}

const traitsIn = rememberInJudgement((texts: TextIndex) => {
  const endings = lazy(() => [...new Set(texts.passages.flatMap(languagesOf).flatMap(({ roles }) => roles.endings))]);
  const formsOf = remembered((word: string) => {
    const forms = ["", ...endings()].map((ending) => word + ending);
    const clipped = texts.mayHold(word.slice(0, SHORTEST_CLIPPING)) ? clippingsOf(word) : [];
    return [...forms, ...clipped].flatMap((form) => findPhrase(texts, form)).slice(0, MOST_MENTIONS);
  });

  const colours = lazy(() => {
    const byName = new Map<string, string[]>();
    for (const { roles } of new Set(texts.passages.map(vocabularyOf))) {
      for (const [word, name] of roles.colours) addTo(byName, name, word);
    }
    return byName;
  });
  const translationsOf = (value: string): string[] => colours().get(value.toLowerCase().replace("gray", "grey")) ?? [];

  const all = lazy(() => texts.passages.map(({ text }) => text).join("\n"));
  const ungrouped = lazy(() => all().replace(/(?<=\d)[ .,\u202f-]+/g, ""));

  /** Most values of a list are never spoken of, and this tells so at a fraction of the cost of a search. */
  const mayBeSpoken = remembered((value: Value): boolean => {
    const text = String(value);
    // An id has no other spelling than another grouping.
    if (typeof value === "string" && isLongNumeral(text)) return ungrouped().includes(text);
    const numeral = keyOfNumeral(text);
    if (numeral !== null) return all().includes(numeral) || texts.read(readNumbers).has(numeral);
    if (/^[#\w-]*[a-z_][\w-]*\d$/i.test(text) && !/\d-\d/.test(text))
      return ungrouped().includes(/\d+$/.exec(text)?.[0] ?? "");
    if (translationsOf(text).length > 0) return true;
    const words = foldValue(text).match(/(?<!\p{L})\p{L}{1,4}/gu);
    // A date or a code can be spelled with none of its own signs.
    return words === null || /^[A-Z]{2,3}$/.test(text) || words.some((word) => all().includes(word));
  });

  const weigh = (sought: SearchValue, mentions: Mention[], isWhole: boolean): Trait[] =>
    mentions.slice(0, MOST_MENTIONS).flatMap((mention) => {
      const { passage, start, end } = mention;
      const isExcluded = isRuledOut(mention);
      const isMeant = isExcluded || isPlainlyMeant(sought, mention, texts);
      return isMeant ? [{ passage, start, end, value: sought.text, isWhole, isExcluded }] : [];
    });

  const namesByWord = (place: Place, word: string, isProper: boolean): boolean =>
    !isGeneric(place.passage, word) &&
    (isProper ||
      /\d/.test(word) ||
      isName(place) ||
      (word.length > 3 && isLedIn(place.passage, textBefore(place, 20))));

  const traitsOfValue = (sought: SearchValue): Trait[] => {
    const whole = findMentions(sought, texts).filter((mention) => isMarked(sought, mention));
    const isWordy =
      /^(?:[\p{L} ]|\. )+$/u.test(sought.text) || (fieldWords.hold("naming", sought.name) && /[ .@]/.test(sought.text));
    const words = isWordy && typeof sought.value === "string" ? wordsOf(sought.text) : [];
    const byWord = words.flatMap((word) =>
      formsOf(word).filter((place) => namesByWord(place, word, PROPER.test(sought.text))),
    );
    const translated = translationsOf(sought.text).flatMap(formsOf);
    const wholes = weigh(
      sought,
      whole.length > 0 ? whole : [...translated, ...findDayOfYear(sought.text, texts)],
      true,
    );
    const apart = byWord.slice(0, MOST_MENTIONS).filter((place) => !wholes.some((trait) => holds(trait, place)));
    return [...wholes, ...weigh(sought, apart, words[0] === foldValue(sought.text))];
  };

  /** The traits of each value that the records have under one name. */
  return (name: string, values: ReadonlySet<Value>): ReadonlyMap<Value, Trait[]> => {
    const spoken = [...values].filter(mayBeSpoken);
    if (spoken.length === 0) return NONE_SPOKEN;
    const alternatives = spoken.slice(0, MOST_ALTERNATIVES);
    const shared = fieldNamed(name, { enum: alternatives });
    const soughtOf = (value: Value): SearchValue => {
      if (typeof value === "number") return soughtUnder(name, value);
      return toSearchValue(
        value,
        alternatives.includes(value) ? shared : fieldNamed(name, { enum: [value, ...alternatives] }),
      );
    };
    return new Map(spoken.map((value) => [value, traitsOfValue(soughtOf(value))]));
  };
});

/** For each record, the places where the texts speak of it. Words inside a longer trait count for that one alone. */
export function traitsOf(records: readonly Json[], texts: TextIndex): Trait[][] {
  const { forms, byName } = formsIn(records);
  const traits = new Map([...byName].map(([name, values]) => [name, traitsIn(texts)(name, values)]));
  const wholes: { whole: Trait; mentions: Trait[] }[] = [];
  for (const ofName of traits.values()) {
    for (const ofValue of ofName.values()) {
      for (const whole of ofValue) if (whole.isWhole) wholes.push({ whole, mentions: [whole] });
    }
  }
  const wholesAt = filedByPlace(wholes);
  const isInsideLonger = remembered((trait: Trait) =>
    wholesAt(trait).some(({ whole }) => holds(whole, trait) && lengthOf(whole) > lengthOf(trait)),
  );
  return forms.map((ofRecord) => {
    const found: Trait[] = [];
    for (const { name, form } of ofRecord) {
      for (const trait of traits.get(name)?.get(form) ?? []) if (!isInsideLonger(trait)) found.push(trait);
    }
    return found;
  });
}
