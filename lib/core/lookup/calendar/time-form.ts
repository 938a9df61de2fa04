import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { cardinalWords } from "../numbers/number-names";
import { wholeWords, WORD_END, WORD_START } from "../text/patterns";
import type { Form, Setting } from "../text/reader";
import type { TimeReading } from "./clock";

export type TimeForm = Form<TimeReading, Setting>;

export const NOT_IN_NUMBER = "(?<![\\d][.,:/]|[€$£#])";
export const WHOLE_NUMBER = `(?![.,:/]\\d|%)${WORD_END}`;

export function timeForm(source: string, read: TimeForm["read"]): TimeForm {
  return { pattern: wholeWords(source, "g"), read };
}

/** A pattern for an hour, which it captures. */
export function hourOf(words: Vocabulary): string {
  return `(\\d\\d?|${cardinalWords(words, 1, 23)})`;
}

/** A pattern for the place that follows one of these words. */
export function after(...words: string[]): string {
  return `(?<=${WORD_START}(?:${words.join("|")}) )`;
}

export function textBeforeMatch(match: RegExpExecArray): string {
  return match.input.slice(Math.max(0, match.index - 12), match.index);
}
