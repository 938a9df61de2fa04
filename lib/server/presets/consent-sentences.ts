import type { Conversation } from "@/lib/contract/conversation";
import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { indexConversation } from "@/lib/core/lookup/index-conversation";
import { foldValue } from "@/lib/core/lookup/text/fold";
import { languageOf, wordsOf } from "@/lib/core/lookup/text/language-of";
import { remembered } from "@/lib/core/lookup/text/lazy";
import type { Passage } from "@/lib/core/lookup/text/passage";
import { WORD_END, WORD_START } from "@/lib/core/lookup/text/patterns";

const patternsOf = remembered(({ consent }: Vocabulary) => {
  const anyOf = (...words: string[]): RegExp => new RegExp(`${WORD_START}(?<!')(?:${words.join("|")})${WORD_END}(?!')`);
  return {
    saysSave: anyOf(consent.forLater, consent.saysSave),
    offersSave: anyOf(consent.forLater, consent.offersSave),
    aboutSaving: anyOf(consent.forLater, consent.aboutSaving),
    negates: anyOf(consent.negates),
    hedges: anyOf(consent.hedges),
    alternatives: anyOf(consent.alternatives),
    statesAFact: anyOf(`^${consent.statesAFact}`),
    asksPolitely: anyOf(consent.asksPolitely),
    takesBack: anyOf(consent.takesBack),
  };
});

/** One sentence of folded text, with the patterns of its message's language. */
export interface Sentence {
  text: string;
  message: number;
  patterns: ReturnType<typeof patternsOf>;
  /** False in a language with no pack. */
  isReadable: boolean;
}

function sentencesOf(passage: Passage): Sentence[] {
  const shared = {
    message: passage.origin.message,
    patterns: patternsOf(wordsOf(passage)),
    isReadable: languageOf(passage) !== null,
  };
  const texts = passage.original.split(/(?<=[.!?])\s|\n/).map((sentence) => foldValue(sentence));
  return texts.filter((text) => text !== "").map((text) => ({ ...shared, text }));
}

/** What the user said from a message on, and what the assistant said in the one that the user replied to. */
export function sentencesAround(conversation: Conversation, message: number): { said: Sentence[]; asked: Sentence[] } {
  const { user, assistant } = indexConversation(conversation, { locale: null, timeZone: null, arrivals: [] });
  const before = conversation.findLast(
    (block) => block.message < message && (block.kind === "user" || block.kind === "assistant"),
  );
  return {
    said: user()
      .passages.filter(({ origin }) => origin.message >= message)
      .flatMap(sentencesOf),
    asked: assistant()
      .passages.filter(({ origin }) => origin.message === before?.message)
      .flatMap(sentencesOf),
  };
}
