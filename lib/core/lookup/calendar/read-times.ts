import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { cardinalWords } from "../numbers/number-names";
import { remembered } from "../text/lazy";
import { readForms, type Setting } from "../text/reader";
import type { TimeReading } from "./clock";
import { spokenTimes } from "./spoken-times";
import { bareHours, writtenTimes } from "./written-times";

const readerOf = remembered((words: Vocabulary) => ({
  // Every form has an hour in it, and one cheap look saves trying them all.
  sign: new RegExp(`\\d|${cardinalWords(words, 1, 23)}|${words.times.noon}|${words.times.midnight}`),
  forms: [...writtenTimes(words), ...spokenTimes(words), ...bareHours(words)],
}));

/** Every time of day, in digits or in words. */
export function readTimes(text: string, setting: Setting): TimeReading[] {
  const { sign, forms } = readerOf(setting.words);
  return sign.test(text) ? readForms(text, forms, setting) : [];
}
