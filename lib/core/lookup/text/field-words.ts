import { EVERY_LANGUAGE, type Vocabulary } from "@/lib/core/languages/vocabulary";
import { remembered } from "./lazy";
import { WORD_END, WORD_START } from "./patterns";

type Kind = keyof Vocabulary["fields"];

function tester(around: (words: string) => string): (kind: Kind, text: string) => boolean {
  const patternOf = remembered((kind: Kind) => new RegExp(around(EVERY_LANGUAGE.fields[kind])));
  return (kind, text) => patternOf(kind).test(text);
}

/** Whether a field's name or description, in lower case, has words of this kind in any language. */
export const fieldWords = {
  hold: tester((words) => `${WORD_START}${words}${WORD_END}`),
  start: tester((words) => `^${words}${WORD_END}`),
  end: tester((words) => `${WORD_START}${words}$`),
  are: tester((words) => `^${words}$`),
};
