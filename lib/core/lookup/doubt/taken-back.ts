import type { Warning } from "@/lib/contract/slot";
import { rememberInJudgement } from "@/lib/core/remember";
import type { SearchValue } from "../search-value";
import type { Mention } from "../spellings/spelling";
import { wordsOf } from "../text/language-of";
import { lazy, remembered } from "../text/lazy";
import { locationOf, newestFirst, type Passage, type Place } from "../text/passage";
import type { TextIndex } from "../text/text-index";
import { warn } from "../warnings";
import { readCorrections, type Correction } from "./corrections";
import { isNegated } from "./negation";
import type { OtherValues } from "./other-values";
import { rivalsIn } from "./rivals";

// Each correction costs a reading of its sentence, and each try a search of that. Beyond these a mention is in doubt.
const MOST_CORRECTIONS = 200;
const MOST_TRIES = 20_000;

export const correctionsOf = rememberInJudgement((passage: Passage): (Correction & Place)[] =>
  readCorrections(passage.text, { words: wordsOf(passage) })
    .slice(-MOST_CORRECTIONS - 1)
    .map((correction) => ({ passage, ...correction })),
);

/** Whether the user corrects anything after a place. */
export function isCorrectedSince(place: Place, { passages }: TextIndex): boolean {
  return passages.some((passage) => correctionsOf(passage).some((correction) => newestFirst(correction, place) < 0));
}

/** The newest corrections, oldest first, and the place up to which older ones were left unread. */
const newestCorrections = rememberInJudgement(
  (texts: TextIndex): { corrections: (Correction & Place)[]; unreadTo?: Place } => {
    let corrections: (Correction & Place)[] = [];
    for (const passage of texts.passages.toReversed()) {
      const read = correctionsOf(passage);
      if (read.length > 0) corrections = [...read, ...corrections];
      const unreadTo = corrections.at(-MOST_CORRECTIONS - 1);
      if (unreadTo) return { corrections: corrections.slice(-MOST_CORRECTIONS), unreadTo };
    }
    return { corrections };
  },
);

/** Finds the words with which the user later replaced or withdrew a mention, or says that they were not all read. */
export function correctionsIn(
  texts: TextIndex,
  { isSpokenFor }: OtherValues,
): (sought: SearchValue, mention: Mention) => Warning | null {
  const rivalsOf = remembered(({ passage, scope }: Correction & Place) => rivalsIn({ passage, ...scope }, texts));
  const previous = lazy(
    () =>
      new Map(
        texts.passages.map((passage, index): [Passage, Passage | undefined] => [passage, texts.passages[index - 1]]),
      ),
  );

  const withdraws = ({ passage, start, withdraws }: Correction & Place, mention: Mention): boolean =>
    withdraws && (passage === mention.passage || (start < 24 && previous().get(passage) === mention.passage));

  let tries = 0;
  return (sought, mention) => {
    const end = { passage: mention.passage, start: mention.end - 1, end: mention.end };
    const isLater = (place: Place): boolean => newestFirst(place, end) < 0;
    const { corrections, unreadTo } = newestCorrections(texts);
    const later = corrections.filter(isLater);
    for (const correction of later) {
      if (++tries > MOST_TRIES) return warn("unread");
      const { passage, start, scope } = correction;
      const rivals = rivalsOf(correction)(sought, mention).map((rival) => ({ passage, ...rival }));
      const isReplaced = rivals.some((rival) => !isSpokenFor(rival, sought) && !isNegated(rival));
      if (isReplaced || (rivals.length === 0 && withdraws(correction, mention)))
        return warn("taken_back", undefined, locationOf({ passage, start, end: Math.max(scope.end, correction.end) }));
    }
    return (unreadTo && isLater(unreadTo)) || later.some(({ isCut }) => isCut) ? warn("unread") : null;
  };
}
