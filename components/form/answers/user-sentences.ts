import type { Form } from "@/lib/contract/form";
import { leavesOf } from "@/lib/contract/pointer";
import { wordsOf } from "@/lib/contract/text";

/** One for each digit key. */
const MOST_SENTENCES = 9;
const NEWEST_MESSAGES = 50;
const LONGEST_MESSAGE = 5_000;
/** "cancelling" and "cancel" start alike. */
const STEM = 5;

const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

const stemsOf = (text: string): string[] => wordsOf(text.replaceAll("_", " ")).map((word) => word.slice(0, STEM));

/**
 * The user's sentences that could be the request, in the order in which they were said. Of too many, those stay that
 * share most words with the tool's name and the call's values, and then the newest.
 */
export function userSentences({ blocks, tool, execution }: Pick<Form, "blocks" | "tool" | "execution">): string[] {
  const said = blocks
    .flatMap((block) => (block.kind === "user" ? block.text.slice(0, LONGEST_MESSAGE) : []))
    .slice(-NEWEST_MESSAGES)
    .flatMap((text) => [...SENTENCES.segment(text)].map(({ segment }) => segment.trim()));
  const sentences = [...new Set(said)].filter((text) => /\p{L}/u.test(text) && new Set(wordsOf(text)).size > 1);

  const named = new Set(stemsOf(`${execution.tool} ${tool?.title ?? ""}`));
  const valued = new Set(leavesOf(execution.arguments).flatMap(({ value }) => stemsOf(String(value))));
  const scored = sentences.map((text) => {
    const stems = [...new Set(stemsOf(text))];
    return {
      text,
      score: stems.reduce((sum, stem) => sum + 3 * Number(named.has(stem)) + Number(valued.has(stem)), 0),
    };
  });
  const best = scored.toReversed().sort((a, b) => b.score - a.score);
  const kept = new Set(best.slice(0, MOST_SENTENCES).map(({ text }) => text));
  return sentences.filter((text) => kept.has(text));
}
