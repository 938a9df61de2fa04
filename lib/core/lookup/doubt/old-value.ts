import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import type { SearchValue } from "../search-value";
import type { Mention } from "../spellings/spelling";
import { fieldWords } from "../text/field-words";
import { wordsOf } from "../text/language-of";
import { remembered } from "../text/lazy";
import { textAfter, textBefore } from "../text/passage";
import { endingIn } from "../text/patterns";
import type { OtherValues } from "./other-values";

const patternsOf = remembered(({ corrections, grammar }: Vocabulary) => ({
  changeFrom: endingIn(`${corrections.changeIt} ${grammar.from} ["']?`),
  toNew: new RegExp(`^["']? ${corrections.into} ["']?`),
}));

export function asksForOldValue({ name }: SearchValue): boolean {
  return fieldWords.hold("old", name);
}

/** "Change it from red to blue", in a call that has the red and not the blue. */
export function isOldValue(sought: SearchValue, mention: Mention, { isUsed }: OtherValues): boolean {
  const { changeFrom, toNew } = patternsOf(wordsOf(mention.passage));
  const joint = mention.scale ? undefined : toNew.exec(textAfter(mention, 10))?.[0];
  if (joint === undefined || asksForOldValue(sought) || !changeFrom.test(textBefore(mention, 80))) return false;
  const start = mention.end + joint.length;
  return !isUsed({ passage: mention.passage, start, end: start + 8 }, sought);
}
