import type { Language } from "./language";
import { DEFAULT_LANGUAGE, LANGUAGES } from "./languages";
import type { Names, Words } from "./topics/words";

const TOPICS = [
  "grammar",
  "numbers",
  "units",
  "dates",
  "times",
  "negation",
  "corrections",
  "limits",
  "phrasing",
  "fields",
  "consent",
  "roles",
  "kinds",
  "senses",
] as const;

type Merged<Topic> = { [Key in keyof Topic]: Topic[Key] extends Words ? string : Topic[Key] };

/**
 * The packs that one text is read by, as one. Each list of words is a group of a pattern, and each table holds the
 * names of all packs. Where they disagree, the first pack decides.
 */
export type Vocabulary = { [Topic in (typeof TOPICS)[number]]: Merged<Language[Topic]> } & {
  languages: readonly Language[];
};

/** Patterns run on folded text, and `\w` does not know "é". */
export const LETTER = "[a-zà-öø-ÿœ\\d_]";

const TYPED_AS: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ß: "ss", œ: "oe" };
const ACCENTED = /[ß-öø-ÿœ]/g;

const bare = (letter: string): string => letter.normalize("NFD").charAt(0);

/** A word as it is spelled, and as people type it without accents. */
export function typingsOf(word: string): string[] {
  return [...new Set([word, word.replace(ACCENTED, bare), word.replace(ACCENTED, (it) => TYPED_AS[it] ?? bare(it))])];
}

/** Lets an accent be left out, and `\w` be any letter, except between square brackets. */
export function loosen(pattern: string): string {
  return pattern.replace(/\[(?:\\.|[^\]])*\]|\\.|[ß-öø-ÿœ]/g, (piece) => {
    if (piece === "\\w") return LETTER;
    return piece.length > 1 ? piece : `(?:${typingsOf(piece).join("|")})`;
  });
}

interface Share<Entry> {
  entry: Entry;
  /** The pack's words that do not count here. */
  barred: readonly string[];
}

function mergeWords(shares: Share<Words>[]): string {
  const groups = shares
    .filter(({ entry }) => entry.length > 0)
    .map(({ entry, barred }) => {
      const guard = barred.length > 0 ? `(?!(?:${barred.join("|")})(?!${LETTER}))` : "";
      return `${guard}(?:${loosen(entry.join("|"))})`;
    });
  return groups.length > 0 ? `(?:${groups.join("|")})` : "(?:(?!))";
}

function mergeNames(shares: Share<Names<unknown>>[]): Names<unknown> {
  const names = shares.toReversed().flatMap(({ entry, barred }) => [...entry].filter(([it]) => !barred.includes(it)));
  return new Map(names.flatMap(([name, value]) => typingsOf(name).map((typing) => [typing, value] as const)));
}

function mergeTopic(languages: readonly Language[], topic: (typeof TOPICS)[number]): object {
  const merged = Object.entries((languages[0] ?? DEFAULT_LANGUAGE)[topic]).map(([key, own]) => {
    const shares = languages.map((language, rank) => ({
      entry: Reflect.get(language[topic], key),
      barred: rank > 0 ? language.common.falseFriends : [],
    }));
    return [key, Array.isArray(own) ? mergeWords(shares) : own instanceof Map ? mergeNames(shares) : own];
  });
  return Object.fromEntries(merged);
}

function merge(languages: readonly Language[]): Vocabulary {
  const topics = Object.fromEntries(TOPICS.map((topic) => [topic, mergeTopic(languages, topic)]));
  return { ...(topics as Omit<Vocabulary, "languages">), languages };
}

const vocabularies = new Map<string, Vocabulary>();

/** The same packs give the same object, so that readers compile their patterns once for it. */
export function vocabularyOf(own: Language, mixedIn: readonly Language[] = []): Vocabulary {
  const languages = [own, ...LANGUAGES.filter((language) => language !== own && mixedIn.includes(language))];
  const key = languages.map(({ code }) => code).join();
  const vocabulary = vocabularies.get(key) ?? merge(languages);
  vocabularies.set(key, vocabulary);
  return vocabulary;
}

/** For what has no language to tell: a tool's fields, and a draft. */
export const EVERY_LANGUAGE = vocabularyOf(DEFAULT_LANGUAGE, LANGUAGES);
