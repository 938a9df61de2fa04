import type { Sought } from "../sought";
import type { Mention } from "../spellings/spelling";
import { lazy, remembered } from "../text/lazy";
import { newestFirst, type Passage, type Place } from "../text/passage";
import type { TextIndex } from "../text/text-index";
import { readCorrections, type Correction } from "./corrections";
import { isNegated } from "./negation";
import type { OtherValues } from "./other-values";
import { rivalsIn } from "./rivals";

/** Each correction that is tried costs a reading of its sentence, so only those nearest after a mention are. */
const MOST_CORRECTIONS = 8;

/** Finds the words with which the user later replaced or withdrew a mention. */
export function correctionsIn(
  texts: TextIndex,
  { isSpokenFor }: OtherValues,
): (sought: Sought, mention: Mention) => Place | null {
  const corrections = lazy(() => texts.read(readCorrections).get("") ?? []);
  const rivalsOf = remembered(({ passage, scope }: Correction & Place) => rivalsIn({ passage, ...scope }, texts));
  const previous = lazy(
    () =>
      new Map(
        texts.passages.map((passage, index): [Passage, Passage | undefined] => [passage, texts.passages[index - 1]]),
      ),
  );

  const withdraws = (correction: Correction & Place, mention: Mention): boolean => {
    const rest = correction.passage.text.slice(correction.scope.start, correction.scope.end);
    // With more words after it, it withdraws only what those replace.
    if (!correction.withdraws || rest.replace(/\W|thanks|please|sorry/g, "").length > 12) return false;
    return (
      correction.passage === mention.passage ||
      (correction.start < 24 && previous().get(correction.passage) === mention.passage)
    );
  };

  return (sought, mention) => {
    const later = corrections().filter(
      (correction) => newestFirst(correction, { ...mention, start: mention.end - 1 }) < 0,
    );
    for (const correction of later.slice(-MOST_CORRECTIONS)) {
      const { passage, start, scope } = correction;
      const rivals = rivalsOf(correction)(sought, mention).map((rival) => ({ ...rival, passage }));
      const isReplaced = rivals.some((rival) => !isSpokenFor(rival, sought) && !isNegated(rival));
      if (isReplaced || (rivals.length === 0 && withdraws(correction, mention)))
        return { passage, start, end: Math.max(scope.end, correction.end) };
    }
    return null;
  };
}
