import type { Language } from "../languages/language";
import { languagesOf, wordsOf } from "../lookup/text/language-of";
import type { Passage, Place } from "../lookup/text/passage";
import { textOf } from "./clauses";
import { lexiconOf } from "./lexicon";
import { sentencesIn } from "./sentences";

/** What an assistant's message asks of the user. */
export interface Prompt {
  passage: Passage;
  language: Language;
  /** The sentences that wait for a yes. */
  proposals: Place[];
  /** It asks something else, so a no may be the answer to that. */
  hasAside: boolean;
  /** It offers not to act, so a yes is a stop. */
  holdsBack: boolean;
}

/** A question comes at the end of a message, and a proposal that is not read takes no yes. */
const MOST_READ = 4000;

export function readPrompt(passage: Passage): Prompt {
  const [language] = languagesOf(passage) as [Language];
  const { proposing, aside, holdingBack } = lexiconOf(language);
  const offset = Math.max(0, passage.text.length - MOST_READ);
  // Some agents write JSON, in which a line break is two characters.
  const text = passage.text.slice(offset).replaceAll("\\n", " \n");
  const sentences = sentencesIn(text, wordsOf(passage)).map(({ start, end }) => ({
    passage,
    start: offset + start,
    end: offset + end,
  }));
  const questions = sentences.filter((sentence) => textOf(sentence).includes("?"));
  const asides = questions.filter((question) => aside.test(textOf(question)));
  const proposals = sentences.filter((sentence) => {
    if (asides.includes(sentence)) return false;
    return questions.includes(sentence) || proposing.test(textOf(sentence));
  });
  const holdsBack = proposals.length > 0 && proposals.every((proposal) => holdingBack.test(textOf(proposal)));
  return { passage, language, proposals, hasAside: asides.length > 0, holdsBack };
}
