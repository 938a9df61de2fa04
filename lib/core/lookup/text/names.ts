import { fieldWords } from "./field-words";

/** The words of a field's name, in lower case: `payeeIBAN` and `payee_iban` are both "payee iban". */
export function wordsOfName(name: string): string[] {
  const spaced = name.slice(0, 200).replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, "$1$3 $2$4");
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Enough of a stem to tell that "guests" and "guest" are one word. */
export function stem(word: string): string {
  return word.length > 3 ? word.replace(/ies$/, "y").replace(/(?<!s)s$/, "") : word;
}

/** The stems that say what a field is about. */
export function stemsOfName(name: string): string[] {
  const words = wordsOfName(name);
  const telling = words.filter((word) => !fieldWords.are("filler", word));
  return (telling.length > 0 ? telling : words).map(stem);
}

/** Whether one name says all that the other does: `cabin` and `cabin_class`, but not `total_bags` and `paid_seats`. */
export function areRelated(a: readonly string[], b: readonly string[]): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  return shorter.length > 0 && shorter.every((word) => longer.includes(word));
}
