import type { JsonObject } from "@/lib/contract/json";
import type { Approval, Facts } from "../facts";
import { editDocument } from "../edit-document";
import { isPointer, lastFirst } from "../pointers";
import { withoutRemovedRows, type Drafted } from "./removed-rows";

export interface AnsweredDraft {
  /** The draft, with people's answers in it and their omissions and removed rows out of it. */
  document: JsonObject;
  answers: ReadonlyMap<string, Approval>;
  omitted: readonly string[];
  /** The slots of the answers and omissions for which the draft has no place. */
  misfits: readonly string[];
}

/** The answers and omissions that are not void, by slot. */
export function standingAnswers({ approvals }: Pick<Facts, "approvals">): Map<string, Approval> {
  const standing = approvals.filter(
    ({ kind, voidedAt }) => (kind === "answer" || kind === "omission") && voidedAt === null,
  );
  return new Map(standing.map((answer) => [answer.slot, answer]));
}

export function answeredDraft(facts: Drafted): AnsweredDraft {
  const standing = [...standingAnswers(facts).values()].filter(({ slot }) => isPointer(slot));
  // A list grows and shrinks at its end.
  const answers = standing.filter(({ kind }) => kind === "answer").sort((a, b) => lastFirst(b.slot, a.slot));
  const omitted = standing
    .filter(({ kind }) => kind === "omission")
    .map(({ slot }) => slot)
    .sort(lastFirst);
  const { document, misfits } = editDocument(withoutRemovedRows(facts).draft, [
    ...answers.map(({ slot, value }) => ({ pointer: slot, value })),
    ...omitted.map((pointer) => ({ pointer, value: undefined })),
  ]);
  return { document, answers: new Map(answers.map((answer) => [answer.slot, answer])), omitted, misfits };
}
