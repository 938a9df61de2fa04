import { EVERY_LANGUAGE, type Vocabulary } from "@/lib/core/languages/vocabulary";
import { rememberByText } from "@/lib/core/remember";
import { remembered } from "./lazy";
import { WORD_END, WORD_START } from "./patterns";

type Kind = keyof Vocabulary["fields"];

/** Tools and their results use the same few names and descriptions in every call. */
const MOST_TEXTS = 2_000;
const LONGEST_TEXT = 1_000;

function tester(around: (words: string) => string): (kind: Kind, text: string) => boolean {
  const patternOf = remembered((kind: Kind) => new RegExp(around(EVERY_LANGUAGE.fields[kind])));
  const testerOf = (text: string): ((kind: Kind) => boolean) => remembered((kind) => patternOf(kind).test(text));
  const kindsOf = rememberByText(MOST_TEXTS, testerOf, LONGEST_TEXT);
  return (kind, text) => kindsOf(text)(kind);
}

/** Whether a field's name or description, in lower case, has words of this kind in any language. */
export const fieldWords = {
  hold: tester((words) => `${WORD_START}${words}${WORD_END}`),
  start: tester((words) => `^${words}${WORD_END}`),
  end: tester((words) => `${WORD_START}${words}$`),
  are: tester((words) => `^${words}$`),
};
