import type { Block } from "@/lib/contract/conversation";
import type { MessageLocation } from "@/lib/contract/slot";
import { wordsOf } from "@/lib/contract/text";

export interface UserSentence {
  text: string;
  location: MessageLocation;
  stems: ReadonlySet<string>;
}

const NEWEST_MESSAGES = 50;
const LONGEST_MESSAGE = 5_000;
/** "cancelling" and "cancel" start alike. */
const STEM = 5;

const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

function stemsOf(text: string): Set<string> {
  return new Set(wordsOf(text.replaceAll("_", " ")).map((word) => word.replace(/s$/, "").slice(0, STEM)));
}

const known = new WeakMap<readonly Block[], UserSentence[]>();

/** The user's newest sentences in order, each once. A single word, such as a bare yes, says nothing by itself. */
function userSentences(blocks: readonly Block[]): UserSentence[] {
  const sentences = known.get(blocks) ?? readSentences(blocks);
  known.set(blocks, sentences);
  return sentences;
}

function readSentences(blocks: readonly Block[]): UserSentence[] {
  const said = blocks
    .flatMap((block) => (block.kind === "user" ? block : []))
    .slice(-NEWEST_MESSAGES)
    .flatMap(({ message, block, text: whole }) =>
      [...SENTENCES.segment(whole.slice(0, LONGEST_MESSAGE))].map(({ segment, index }) => {
        const text = segment.trim();
        const start = index + segment.indexOf(text);
        return { text, location: { message, block, start, end: start + text.length }, stems: stemsOf(text) };
      }),
    )
    .filter(({ text }) => /\p{L}/u.test(text) && new Set(wordsOf(text)).size > 1);
  return [...new Map(said.map((sentence) => [sentence.text, sentence])).values()];
}

interface Search {
  /** What the sentences should be about. A word counts once for each of these texts that has it. */
  about: readonly string[];
  most: number;
  /** Leaves out those that share no word with it, or far fewer than the best. */
  mustMatch?: boolean;
}

/**
 * The user's sentences that share most words with a subject, in the order in which they were said. A word that the
 * user seldom used weighs more, and of two equal sentences the newer stays.
 */
export function sentencesAbout(blocks: readonly Block[], { about, most, mustMatch }: Search): UserSentence[] {
  const sentences = userSentences(blocks);
  const sought = about.flatMap((text) => [...stemsOf(text)]);
  const scores = new Map(sentences.map((sentence) => [sentence, 0]));
  for (const stem of sought) {
    const holders = sentences.filter(({ stems }) => stems.has(stem));
    for (const holder of holders) scores.set(holder, (scores.get(holder) ?? 0) + 1 / Math.sqrt(holders.length));
  }
  const least = mustMatch ? Math.max(...scores.values(), 0) / 3 : -1;
  const best = [...scores]
    .reverse()
    .filter(([, score]) => score > least)
    .sort(([, a], [, b]) => b - a);
  const kept = new Set(best.slice(0, most).map(([sentence]) => sentence));
  return sentences.filter((sentence) => kept.has(sentence));
}
