import type { Sought } from "../sought";
import type { Mention } from "../spellings/spelling";
import { textAfter, textBefore } from "../text/passage";
import type { OtherValues } from "./other-values";

const OLD_FIELD = /\b(?:old|from|current|previous|original|origin|source)\b/;
const CHANGE_FROM =
  /\b(?:change|switch|update|upgrade|downgrade|wijzig|verander) (?:(?!flight|trip|train|vlucht|reis)\S+ ){0,4}(?:from|van) ["']?$/;
const TO_NEW = /^["']? (?:to|naar) ["']?/;

export function asksForOldValue({ name }: Sought): boolean {
  return OLD_FIELD.test(name);
}

/** "Change it from red to blue", in a call that has the red and not the blue. */
export function isOldValue(sought: Sought, mention: Mention, { isUsed }: OtherValues): boolean {
  const joint = mention.scale ? undefined : TO_NEW.exec(textAfter(mention, 10))?.[0];
  if (joint === undefined || asksForOldValue(sought) || !CHANGE_FROM.test(textBefore(mention, 80))) return false;
  const start = mention.end + joint.length;
  return !isUsed({ passage: mention.passage, start, end: start + 8 }, sought);
}
