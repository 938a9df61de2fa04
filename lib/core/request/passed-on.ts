import { textBefore, type Place } from "../lookup/text/passage";
import type { CallTerms } from "./call-terms";
import type { Clause } from "./clauses";
import { lexiconOf } from "./lexicon";

/** Whether a place follows "saying" or the like in its sentence. */
export function isReported({ start }: Place, { sentence, language }: Clause): boolean {
  return lexiconOf(language).reporting.test(sentence.passage.text.slice(Math.max(sentence.start, start - 400), start));
}

/**
 * Whether a clause is part of a text that the call passes on, as in "Send Bob: wait for me". The user must have set the
 * text apart: else a model could hide a stop or a condition by copying it into a note.
 */
export function isPassedOn(clause: Clause, terms: CallTerms): boolean {
  return terms.mentionsIn(clause).some((mention) => {
    const isCovered = mention.start <= clause.start + 1 && mention.end >= clause.end - 2;
    return (
      isCovered &&
      (/:\s?$/.test(textBefore(mention, 2)) || isReported({ ...mention, start: mention.start + 3 }, clause))
    );
  });
}
