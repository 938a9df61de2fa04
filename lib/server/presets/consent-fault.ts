import type { Conversation } from "@/lib/contract/conversation";
import type { Json } from "@/lib/contract/json";
import { toSegments } from "@/lib/contract/pointer";
import type { ConsentedPreset } from "@/lib/contract/preset";
import { foldValue } from "@/lib/core/lookup/text/fold";
import { isPlainYes } from "@/lib/core/request/plain-yes";
import {
  ABOUT_SAVING,
  ASKS_POLITELY,
  HEDGES,
  NEGATES,
  OFFERS_SAVE,
  SAYS_SAVE,
  STATES_A_FACT,
  TAKES_BACK,
} from "./consent-words";

interface SlotValue {
  id: string;
  value?: Json;
}

export interface Consent {
  conversation: Conversation;
  consent: ConsentedPreset["consent"];
  /** The slot to be saved, and the call's other value slots. */
  slot: SlotValue;
  others: readonly SlotValue[];
}

type Reading = { words: string } | { fault: string };

/** A longer one is not plain, and the bound keeps each pattern's cost small. */
const MAX_SENTENCE = 600;
const MAX_MESSAGE = 20_000;

const NOT_PLAIN = "The quote does not plainly ask to save a value for later";

function sentencesOf(text: string): string[] {
  return text
    .split(/(?<=[.!?])\s|\n/)
    .map((sentence) => foldValue(sentence))
    .filter((sentence) => sentence !== "");
}

function saidIn(conversation: Conversation, kind: "user" | "assistant", test: (message: number) => boolean): string[] {
  return conversation.flatMap((block) => (block.kind === kind && test(block.message) ? sentencesOf(block.text) : []));
}

/** Only letters and digits, between spaces, so that `includes` matches whole words. */
function wordsOf(text: string): string {
  return ` ${foldValue(text)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;
}

/** The user's own request. It gives the words from "remember" on, which say what is to be kept. */
function readRequest(sentences: string[], quote: string): Reading {
  const quoted = wordsOf(quote);
  const touched = sentences.filter((each) => wordsOf(each).includes(quoted) || quoted.includes(wordsOf(each)));
  if (touched.some(refuses)) return { fault: "The user's sentence negates the quote" };
  const sentence = touched.find((each) => each.length <= MAX_SENTENCE && SAYS_SAVE.test(each));
  if (sentence === undefined || !ABOUT_SAVING.test(foldValue(quote))) return { fault: NOT_PLAIN };
  if (HEDGES.test(sentence) || (sentence.endsWith("?") && !ASKS_POLITELY.test(sentence))) {
    return { fault: "The user's sentence is a question or has a condition" };
  }
  return { words: sentence.slice(SAYS_SAVE.exec(sentence)?.index) };
}

/** A plain yes counts where the message before it asks one question, and that is whether to save. */
function readYes(conversation: Conversation, message: number): Reading {
  const before = conversation.findLast(
    (block) => block.message < message && (block.kind === "user" || block.kind === "assistant"),
  );
  const asked = saidIn(conversation, "assistant", (index) => index === before?.message);
  const [question, ...more] = asked.filter((sentence) => sentence.endsWith("?"));
  const offer = question !== undefined && question.length <= MAX_SENTENCE && OFFERS_SAVE.exec(question);
  if (!offer) return { fault: "The user's yes does not answer a question about saving" };
  if (more.length > 0 || NEGATES.test(question) || /\b(or|of niet)\b/.test(question)) {
    return { fault: "The user's yes can be read in more than one way" };
  }
  return { words: question.slice(offer.index) };
}

function refuses(sentence: string): boolean {
  return TAKES_BACK.test(sentence) || (NEGATES.test(sentence) && ABOUT_SAVING.test(sentence));
}

/** By its value, or by a field's name that is more than a word such as "to". */
function mentions(words: string, { id, value }: SlotValue): boolean {
  const name = (toSegments(id).at(-1) ?? "").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  const names = name.split(/[\s_-]+/).filter((word) => word.length > 3);
  const spelt = typeof value === "string" || typeof value === "number" ? [String(value)] : [];
  return [...names, ...spelt].map(wordsOf).some((each) => each.trim() !== "" && wordsOf(words).includes(each));
}

/** Why the quote is not plainly the user's consent to saving this slot, or null if it is. In doubt it refuses. */
export function consentFault({ conversation, consent: { message, quote }, slot, others }: Consent): string | null {
  const sentences = saidIn(conversation, "user", (index) => index === message);
  if (sentences.length === 0) return `Message ${message} holds no words of the user`;
  const whole = sentences.join(" ");
  if (whole.length > MAX_MESSAGE) return `Message ${message} is too long to tell the user's words from pasted text`;
  if (wordsOf(quote).trim() === "" || !wordsOf(whole).includes(wordsOf(quote))) {
    return `The quote does not stand in message ${message}`;
  }

  const reading = isPlainYes(whole) ? readYes(conversation, message) : readRequest(sentences, quote);
  if ("fault" in reading) return reading.fault;
  if (saidIn(conversation, "user", (index) => index >= message).some(refuses)) {
    return "The user negates it, or takes it back";
  }
  if (mentions(reading.words, slot)) return null;
  if (STATES_A_FACT.test(reading.words)) return NOT_PLAIN;
  const other = others.find((each) => mentions(reading.words, each));
  return other ? `The consent is about ${other.id}, not ${slot.id}` : null;
}
