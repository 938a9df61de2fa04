import type { Json } from "@/lib/contract/json";
import { EVERY_LANGUAGE } from "@/lib/core/languages/vocabulary";
import { rememberInJudgement, rememberByText } from "@/lib/core/remember";
import type { SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { foldValue } from "../text/fold";
import { overlaps, type Place } from "../text/passage";
import type { TextIndex } from "../text/text-index";
import { isWholeToken } from "../text/token-edges";
import { isMeantAsValue, phrase } from "./phrase";
import { toMention, type Spelling } from "./spelling";

/** The words of a member such as `basic_economy` or `inProgress`; null if it holds more than words. */
function wordsOfMember(member: Json): string[] | null {
  if (typeof member !== "string" || member.length > 80) return null;
  if (/^[a-z]+$/.test(member)) return [member];
  if (!/^\p{L}[\p{L}\d]*(?:[ _.:/-]+[\p{L}\d]+)*$/u.test(member)) return null;
  return foldValue(member.replace(/([a-z])([A-Z])/g, "$1 $2")).split(/[ _.:/-]+/);
}

const wordsOfMembers = rememberInJudgement((members: Json[]) => members.map((member) => wordsOfMember(member) ?? []));

const OTHER_WORDS = [...EVERY_LANGUAGE.phrasing.members];

/** The last word as it stands, in the singular and the plural, and with the other regular English endings. */
const formsOf = rememberByText(2_000, (word): readonly string[] => {
  if (word.length < 3 || /\d/.test(word)) return [word];
  const singular = word.replace(/ies$/, "y").replace(/(?<=[a-z]{3})(?<![siu])s$/, "");
  const plural = `${word.replace(/(?<![aeiou])y$/, "ie").replace(/(?<=s|x|ch|sh)$/, "e")}s`;
  const root = word.replace(/e$/, "");
  const derived = word.length < 5 ? [] : [`${root}ing`, `${root}ed`, ...(word.endsWith("al") ? [`${word}ly`] : [])];
  const others = OTHER_WORDS.filter(([, member]) => member === word).map(([other]) => other);
  return [...new Set([word, singular, plural, ...derived, ...others])];
});

const STARTS_ITEM = new RegExp(`(?:[[('"\`‘“|/=]|(?:[,:;|/]|^ ?[-*•]| [-*•]| ${EVERY_LANGUAGE.grammar.or}) )$`);
const ENDS_ITEM = new RegExp(`^(?:[\\])'"\`’”,.;:|/\\n]|$| [(|/-]| ${EVERY_LANGUAGE.grammar.or} )`);

/** Whether the description has the value as an item of a list: "Options are: economy, business, first". */
function isListed(value: string, description: string): boolean {
  for (let at = description.indexOf(value, 1); at > 0; at = description.indexOf(value, at + 1)) {
    const before = description.slice(Math.max(0, at - 8), at).replace(/\s/g, " ");
    if (STARTS_ITEM.test(before) && ENDS_ITEM.test(description.slice(at + value.length, at + value.length + 8)))
      return true;
  }
  return false;
}

/** Whether the field's enum or its description lists the value. */
export function isOffered({ value, text, members, about, field, caseMatters }: SearchValue): boolean {
  if (members.length > 0) return members.includes(value);
  if (caseMatters) return false;
  // An example shows how the words of a value are joined, and no more.
  const isExample = fieldWords.hold("forExample", about) && !/[_-]|\p{Ll}\p{Lu}/u.test(text);
  return !isExample && isListed(text.toLowerCase(), field?.description.toLowerCase() ?? "");
}

const AFTER_EXAMPLE = new RegExp(`${EVERY_LANGUAGE.fields.forExample}[^]*`);

/** Whether a field's schema or description has a word as an example. */
export function isShownFor({ field, about }: SearchValue, text: string): boolean {
  const [word, { examples } = {}] = [text.toLowerCase(), field?.schema];
  const shown = AFTER_EXAMPLE.exec(about)?.[0] ?? "";
  const at = shown.indexOf(word);
  return (
    (Array.isArray(examples) && examples.includes(text)) ||
    isListed(word, about) ||
    (at > 0 && isWholeToken(shown, at, at + word.length))
  );
}

/** A field such as `genre` takes one of a few words, even where it lists none. */
function isChoice(sought: SearchValue): boolean {
  const isByName = sought.members.length === 0 && !sought.caseMatters && fieldWords.end("choice", sought.name);
  return isByName || isOffered(sought);
}

/** Where the words stand side by side, joined in any way. A hyphen may follow, as in "first-class". */
function findWords(words: string[], texts: TextIndex): Place[] {
  // Only the last word takes other forms.
  if (words.length > 1 && !texts.mayHold(words[0] ?? "")) return [];
  const joints = words.length > 1 ? [" ", "-", "_", ""] : [""];
  const spellings = formsOf(words.at(-1) ?? "").flatMap((last) =>
    joints.map((joint) => [...words.slice(0, -1), last].join(joint)),
  );
  return spellings.flatMap(texts.places).filter(({ passage: { text }, start, end }) => {
    const isCompound =
      /^-[a-z]{3,}(?![\w/@-]|\.\w)/.test(text.slice(end, end + 24)) &&
      !/^-(?:free|less)/.test(text.slice(end, end + 5));
    return isWholeToken(isCompound ? text.slice(0, end) : text, start, end);
  });
}

/** A member that ends in a participle, said with the plain verb: "I no longer need it" for `no_longer_needed`. */
function findInflected(words: string[], texts: TextIndex): Place[] {
  const last = words.at(-1) ?? "";
  if (words.length < 2 || !/^[a-z]{4,}ed$/.test(last)) return [];
  return [-1, -2].flatMap((cut) => findWords([...words.slice(0, -1), last.slice(0, cut)], texts));
}

/** A member of an enum whose words stand in the text, other than as part of a longer member. */
export const member: Spelling = (sought, texts) => {
  const words = wordsOfMember(sought.value);
  if (!words || !isChoice(sought)) return null;
  const places = [
    ...phrase(sought, texts),
    ...findInflected(words, texts),
    ...findWords(words, texts).filter((place) => isMeantAsValue(sought, place)),
  ];
  if (places.length === 0) return [];
  const own = ` ${words.join(" ")} `;
  const longer = wordsOfMembers(sought.members)
    .filter((other) => other.length > words.length && ` ${other.join(" ")} `.includes(own))
    .flatMap((other) => findWords(other, texts));
  return places
    .filter((place) => !longer.some((other) => other.passage === place.passage && overlaps(other, place)))
    .map((place) => toMention(place, sought.text));
};
