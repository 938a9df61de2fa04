import { rememberByText } from "@/lib/core/remember";
import { fieldWords } from "./field-words";

/** Tools and their results use the same few names in every call. */
const MOST_NAMES = 2_000;
const LONGEST_NAME = 200;

const wordsOf = rememberByText(MOST_NAMES, (name): string[] => {
  const spaced = name.replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, "$1$3 $2$4");
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
});

/** The words of a field's name, in lower case: `payeeIBAN` and `payee_iban` are both "payee iban". */
export function wordsOfName(name: string): string[] {
  return [...wordsOf(name.slice(0, LONGEST_NAME))];
}

/** The same words, with a space between them. */
export const spacedName = rememberByText(MOST_NAMES, (name) => wordsOfName(name).join(" "), LONGEST_NAME);

/** Enough of a stem to tell that "guests" and "guest" are one word. */
export function stem(word: string): string {
  if (word === "ids") return "id";
  return word.length > 3 && word.endsWith("s") ? word.replace(/ies$/, "y").replace(/(?<!s)s$/, "") : word;
}

const stemsOf = rememberByText(MOST_NAMES, (name): string[] => {
  const words = wordsOf(name);
  const telling = words.filter((word) => !fieldWords.are("filler", word));
  return (telling.length > 0 ? telling : words).map(stem);
});

/** The stems that say what a field is about. */
export function stemsOfName(name: string): string[] {
  return stemsOf(name.slice(0, LONGEST_NAME)).slice();
}

/** Whether one name says all that the other does: `cabin` and `cabin_class`, but not `total_bags` and `paid_seats`. */
export function areRelated(a: readonly string[], b: readonly string[]): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  return shorter.length > 0 && shorter.every((word) => longer.includes(word));
}
