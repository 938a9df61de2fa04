import type { Block, Conversation, ResultBlock } from "@/lib/contract/conversation";
import type { Facts } from "@/lib/core/facts";
import type { Language } from "@/lib/core/languages/language";
import { indexResults, isSource, type ResultIndex } from "./results/index-results";
import { addTo, lazy, remembered } from "./text/lazy";
import { textAfter, textBefore, toPassage, type Passage } from "./text/passage";
import type { Setting } from "./text/reader";
import { indexTexts, type TextIndex } from "./text/text-index";
import { ANY_VOICE, voiceOf, type Voice } from "./text/voice";

/** Made once for each judgement. A part costs nothing until it is first asked for. */
export interface ConversationIndex {
  conversation: Conversation;
  user: () => TextIndex;
  assistant: () => TextIndex;
  /** System text, attachments, reasoning and results that are no source. Read only to say where a value does stand. */
  excluded: () => TextIndex;
  results: () => ResultIndex;
  resultsOf: (message: number) => ResultBlock[];
  /** What the user said in a message that a revision added is an answer. */
  sourceOf: (message: number) => "instruction" | "user_answer";
}

/** An assistant writes at length and keeps to one language, so its opening tells which. */
const ASSISTANTS_OPENING = 200;

function isExcluded(block: Block): boolean {
  if (block.kind === "result") return !isSource(block);
  return block.kind === "system" || block.kind === "other";
}

/** Whether the user wrote this year, or a tool returned it before the agent had passed it to any. */
function standsInSource(year: string, index: ConversationIndex): boolean {
  const positionsIn = (texts: TextIndex): number[] =>
    texts
      .places(year)
      .filter((place) => !/[\w#€$£]$/.test(textBefore(place, 1)) && !/^\w/.test(textAfter(place, 1)))
      .map(({ passage }) => passage.origin.position);
  if (positionsIn(index.user()).length > 0) return true;
  const { returned, passed } = index.results();
  return Math.min(...positionsIn(returned.texts())) < Math.min(...positionsIn(passed.texts()));
}

export function indexConversation(
  conversation: Conversation,
  {
    locale,
    timeZone,
    arrivals,
    state,
  }: Pick<Facts, "locale" | "timeZone" | "arrivals"> & Partial<Pick<Facts, "state">>,
): ConversationIndex {
  const settingOf = ({ origin, voice }: Passage): Setting => {
    const at = (arrivals.findLast(({ from }) => from <= origin.message) ?? arrivals[0])?.at;
    return { locale, timeZone, now: at ? Date.parse(at) : null, words: voice().words };
  };
  const holdsYear = remembered((year: string) => standsInSource(year, index));
  const workingFolder = typeof state?.workingFolder === "string" ? state.workingFolder : undefined;
  const over = (passages: readonly Passage[]): TextIndex =>
    indexTexts(passages, { settingOf, holdsYear, workingFolder });

  // Each of the user's messages is expected to be in the language of the one before it.
  const userVoices = lazy(() => {
    const voices = new Map<number, Voice>();
    let expected: Language | undefined;
    conversation.forEach((block, position) => {
      if (block.kind !== "user") return;
      const voice = voiceOf(block.text, expected, locale);
      voices.set(position, voice);
      expected = voice.own ?? expected;
    });
    return { voices, expected };
  });
  const voiceAt = (block: Block, position: number): Voice =>
    block.kind === "assistant"
      ? voiceOf(block.text.slice(0, ASSISTANTS_OPENING), userVoices().expected, locale)
      : (userVoices().voices.get(position) ?? ANY_VOICE);

  const textsWhere = (wanted: (block: Block) => boolean): (() => TextIndex) =>
    lazy(() => {
      const passages: Passage[] = [];
      conversation.forEach((block, position) => {
        if (block.kind === "call" || !wanted(block)) return;
        const voice = lazy(() => voiceAt(block, position));
        passages.push(toPassage({ message: block.message, block: block.block, position }, block.text, voice));
      });
      return over(passages);
    });

  const resultsByMessage = lazy(() => {
    const results = new Map<number, ResultBlock[]>();
    for (const block of conversation) if (block.kind === "result") addTo(results, block.message, block);
    return results;
  });

  const index: ConversationIndex = {
    conversation,
    user: textsWhere((block) => block.kind === "user"),
    assistant: textsWhere((block) => block.kind === "assistant"),
    excluded: textsWhere(isExcluded),
    results: lazy(() => indexResults(conversation, over)),
    resultsOf: (message) => resultsByMessage().get(message) ?? [],
    sourceOf: (message) => (message >= (arrivals[1]?.from ?? Infinity) ? "user_answer" : "instruction"),
  };
  return index;
}
