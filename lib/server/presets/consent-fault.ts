import type { Conversation } from "@/lib/contract/conversation";
import type { Json } from "@/lib/contract/json";
import { toSegments } from "@/lib/contract/pointer";
import type { ConsentedPreset } from "@/lib/contract/preset";
import { foldValue } from "@/lib/core/lookup/text/fold";
import { isPlainYes } from "@/lib/core/request/plain-yes";
import { sentencesAround, type Sentence } from "./consent-sentences";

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

/** The words that say what is to be kept, and whether they only state a fact. */
type Reading = { words: string; statesAFact?: boolean } | { fault: string };

/** A longer one is not plain, and the bound keeps each pattern's cost small. */
const MAX_SENTENCE = 600;
const MAX_MESSAGE = 20_000;

const NOT_PLAIN = "The quote does not plainly ask to save a value for later";

/** Only letters and digits, between spaces, so that `includes` matches whole words. */
function wordsOf(text: string): string {
  return ` ${foldValue(text)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;
}

/** The user's own request. It gives the words from "remember" on, which say what is to be kept. */
function readRequest(sentences: Sentence[], quote: string): Reading {
  const quoted = wordsOf(quote);
  const touched = sentences.filter(({ text }) => wordsOf(text).includes(quoted) || quoted.includes(wordsOf(text)));
  if (touched.some(refuses)) return { fault: "The user's sentence negates the quote" };
  const sentence = touched.find(({ text, patterns }) => text.length <= MAX_SENTENCE && patterns.saysSave.test(text));
  if (!sentence?.patterns.aboutSaving.test(foldValue(quote))) return { fault: NOT_PLAIN };
  const { text, patterns } = sentence;
  if (patterns.hedges.test(text) || (text.endsWith("?") && !patterns.asksPolitely.test(text))) {
    return { fault: "The user's sentence is a question or has a condition" };
  }
  const words = text.slice(patterns.saysSave.exec(text)?.index);
  return { words, statesAFact: patterns.statesAFact.test(words) };
}

/** A plain yes counts where the message before it asks one question, and that is whether to save. */
function readYes(asked: Sentence[]): Reading {
  const [question, ...more] = asked.filter(({ text }) => text.endsWith("?"));
  const offer = question && question.text.length <= MAX_SENTENCE && question.patterns.offersSave.exec(question.text);
  if (!offer) return { fault: "The user's yes does not answer a question about saving" };
  const { text, patterns } = question;
  if (more.length > 0 || patterns.negates.test(text) || patterns.alternatives.test(text)) {
    return { fault: "The user's yes can be read in more than one way" };
  }
  return { words: text.slice(offer.index) };
}

function refuses({ text, patterns }: Sentence): boolean {
  return patterns.takesBack.test(text) || (patterns.negates.test(text) && patterns.aboutSaving.test(text));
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
  const { said, asked } = sentencesAround(conversation, message);
  const sentences = said.filter((sentence) => sentence.message === message);
  if (sentences.length === 0) return `Message ${message} holds no words of the user`;
  const whole = sentences.map(({ text }) => text).join(" ");
  if (whole.length > MAX_MESSAGE) return `Message ${message} is too long to tell the user's words from pasted text`;
  if (wordsOf(quote).trim() === "" || !wordsOf(whole).includes(wordsOf(quote))) {
    return `The quote does not appear in message ${message}`;
  }

  const reading = isPlainYes(whole) ? readYes(asked) : readRequest(sentences, quote);
  if ("fault" in reading) return reading.fault;
  if (said.some(refuses)) return "The user negates it, or takes it back";
  if (said.some(({ isReadable }) => !isReadable)) return "The user wrote in a language that Paraaf does not read";
  if (mentions(reading.words, slot)) return null;
  if (reading.statesAFact) return NOT_PLAIN;
  const other = others.find((each) => mentions(reading.words, each));
  return other ? `The consent is about ${other.id}, not ${slot.id}` : null;
}
