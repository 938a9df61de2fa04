import type { JsonObject } from "@/lib/contract/json";
import type { Approval, Facts } from "../case";
import { editDocument } from "../edit-document";
import { isPointer } from "../pointers";

export interface AnsweredDraft {
  /** The draft, with people's answers in it and their omissions out of it. */
  document: JsonObject;
  answers: ReadonlyMap<string, Approval>;
  omitted: readonly string[];
  /** The slots of the answers and omissions for which the draft has no place. */
  misfits: readonly string[];
}

/** The answers and omissions that are not void, by slot. */
export function standingAnswers({ approvals }: Pick<Facts, "approvals">): Map<string, Approval> {
  const standing = approvals.filter(({ kind, voidedAt }) => kind !== "approval" && voidedAt === null);
  return new Map(standing.map((answer) => [answer.slot, answer]));
}

export function answeredDraft(facts: Pick<Facts, "draft" | "approvals">): AnsweredDraft {
  const standing = [...standingAnswers(facts).values()].filter(({ slot }) => isPointer(slot));
  const answers = standing.filter(({ kind }) => kind === "answer");
  // A list's items go from the end: /ids/10 before /ids/9.
  const omitted = standing
    .filter(({ kind }) => kind === "omission")
    .map(({ slot }) => slot)
    .sort((a, b) => b.length - a.length || (a < b ? 1 : -1));
  const { document, misfits } = editDocument(facts.draft, [
    ...answers.map(({ slot, value }) => ({ pointer: slot, value })),
    ...omitted.map((pointer) => ({ pointer, value: undefined })),
  ]);
  return { document, answers: new Map(answers.map((answer) => [answer.slot, answer])), omitted, misfits };
}
