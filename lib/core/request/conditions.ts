import type { Place } from "../lookup/text/passage";
import { textOf, type Clause } from "./clauses";
import { lexiconOf } from "./lexicon";

export interface Conditional {
  /** The words of the condition. */
  place: Place;
  /** The clauses that hang on it. None where it is a sentence by itself: "But only if it is free." */
  governs: Clause[];
  /** It comes before them. */
  leads: boolean;
}

/** "Is it backed up? Then delete it." */
function afterQuestion(clause: Clause, before: Clause | undefined): Conditional[] {
  if (before?.mood !== "question" || before.sentence === clause.sentence) return [];
  const follows = lexiconOf(clause.language).inThatCase.test(textOf(clause.sentence));
  return follows ? [{ place: before.sentence, governs: [clause], leads: true }] : [];
}

/** The conditions among the clauses of one message. */
export function conditionalsIn(clauses: readonly Clause[]): Conditional[] {
  return clauses.flatMap((condition, position): Conditional[] => {
    if (condition.mood !== "condition") return afterQuestion(condition, clauses[position - 1]);
    const isMain = ({ sentence, mood }: Clause): boolean => sentence === condition.sentence && mood !== "condition";
    const before = clauses.slice(Math.max(0, position - 8), position).filter(isMain);
    const after = clauses.slice(position + 1, position + 9).filter(isMain);
    if (before.some(({ mood }) => mood === "question") && after.every(({ mood }) => mood !== "order")) return [];
    const isSetApart = condition.link !== "none" || before.length === 0;
    const leads = isSetApart && after.some(({ mood }) => mood !== "fragment");
    const governs = leads ? after : isSetApart ? before : before.slice(-1);
    // "If so" says nothing without the words before it.
    const isReference = lexiconOf(condition.language).ifSo.test(condition.body);
    const start = (isReference ? clauses[position - 1]?.start : undefined) ?? condition.start;
    return [{ place: { passage: condition.passage, start, end: condition.end }, governs, leads }];
  });
}
