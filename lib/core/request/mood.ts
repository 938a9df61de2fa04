import type { Language } from "../languages/language";
import { contentOf, lexiconOf } from "./lexicon";

/** What a clause does, whatever the call. An `order` is also a wish or a polite question; a `fragment` has no verb. */
export type Mood =
  "order" | "refusal" | "stop" | "yes" | "goAhead" | "no" | "condition" | "question" | "statement" | "fragment";

export interface Reading {
  mood: Mood;
  /** What is left without the words that only lead in, or that gave the mood. */
  body: string;
  /** The order rests on its verb's place alone, which "what does it cost to pack and ship it" gives too. */
  bare?: true;
}

const EMOJI = /\p{Extended_Pictographic}/u;
const CLOSING = /[\s.,!?;:*"'\p{Extended_Pictographic}\ufe0f]{1,40}$/u;

function trimmed(text: string, language: Language): string {
  const { leadIns, politeness, urging } = lexiconOf(language);
  const words = text.replace(politeness, "").replace(leadIns, "");
  // An emoji alone is the whole answer.
  const closed = words.replace(CLOSING, "") || (EMOJI.exec(words)?.[0] ?? "");
  const last = closed.slice(closed.lastIndexOf(" ") + 1);
  return closed !== last && urging.test(last) ? closed.slice(0, -last.length - 1) : closed;
}

function after(pattern: RegExp, text: string): string | null {
  const match = pattern.exec(text);
  return match && text.slice(match.index + match[0].length).trim();
}

function affirmative(words: string, text: string, isAsked: boolean, language: Language): Reading {
  const lexicon = lexiconOf(language);
  const wished = after(lexicon.wish, words);
  if (wished !== null) {
    const body = wished
      .replace(lexicon.leadIns, "")
      .replace(lexicon.infinitive, "")
      .trim()
      .replace(lexicon.leadIns, "");
    const stopped = after(lexicon.stop, body);
    if (stopped !== null) return { mood: "stop", body: stopped };
    return { mood: lexicon.goAhead.test(body) ? "goAhead" : "order", body };
  }
  if (isAsked) return { mood: "question", body: words };
  const agreed = after(lexicon.yes, words);
  if (agreed !== null) return { mood: "yes", body: agreed };
  if (lexicon.goAhead.test(words)) return { mood: "goAhead", body: words };
  if (lexicon.question.test(words)) return { mood: "question", body: words };

  const isUrged = lexicon.urging.test(text);
  const isReport = lexicon.earlyCopula.test(words) && !lexicon.takesObject.test(words);
  if (lexicon.verb.test(words) && !isReport) return { mood: "order", body: words, ...(!isUrged && { bare: true }) };
  if (isUrged && words !== "") return { mood: "order", body: words };
  if (lexicon.subject.test(words) || isReport) return { mood: "statement", body: words };
  if (lexicon.determiner.test(words) && lexicon.copula.test(words)) return { mood: "statement", body: words };
  if (language.request.verbLast && lexicon.lastVerb.test(words) && !lexicon.lastInfinitive.test(words))
    return { mood: "order", body: words, bare: true };
  // A word that the pack lacks is taken for a verb where an object follows it.
  const isOrder = lexicon.takesObject.test(words) && !lexicon.noVerb.test(words);
  return isOrder ? { mood: "order", body: words, bare: true } : { mood: "fragment", body: words };
}

/** False where a piece is surely no stop, no and refusal. That takes a fraction of the patterns that reading it does. */
export function mayDoubt(text: string, language: Language): boolean {
  const { stop, no, forbids, wish } = lexiconOf(language);
  const words = trimmed(text, language);
  return [stop, no, forbids, wish].some((pattern) => pattern.test(words));
}

/** Reads one piece of a sentence. `isAsked` says that a question mark ends it. */
export function moodOf(text: string, isAsked: boolean, language: Language): Reading {
  const lexicon = lexiconOf(language);
  const words = trimmed(text, language);
  const stopped = after(lexicon.stop, words);
  if (stopped !== null) return { mood: "stop", body: stopped };

  const plain = words.replace(lexicon.harmless, "_");
  const forbidden = lexicon.forbids.exec(plain);
  const denied = after(lexicon.no, words);
  // In "no sugar" it is no answer.
  const isNo =
    denied !== null &&
    (contentOf(denied, language).length === 0 || moodOf(denied, false, language).mood !== "fragment");
  if (isNo && !(forbidden?.index === 0 && denied !== "")) return { mood: "no", body: denied };

  const reading = affirmative(words, text, isAsked, language);
  if (forbidden === null) return reading;
  // "Ik betaal dat niet" refuses; "ik heb dat niet betaald" reports.
  const isWilled = reading.mood === "statement" && lexicon.verb.test(after(lexicon.subject, words) ?? "");
  const isRefused = forbidden.index === 0 || isWilled || reading.mood === "order" || reading.mood === "goAhead";
  const body = plain.replace(lexicon.forbids, "").replace(lexicon.forbids, "").trim();
  return isRefused ? { mood: "refusal", body: body.replace(lexicon.wish, "").trim() } : reading;
}
