import { sameJson, type Json, type JsonObject } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import type { Case, Step } from "../case";
import type { Standing } from "../facts";
import { readChecklist, UNLISTED } from "../checklist/read-checklist";
import { editDocument } from "../edit-document";
import { covers } from "../pointers";
import { applyingRules, withVerb } from "../rules/applying-rules";
import { fieldsOf, isWithin, type Fields } from "./fields";

function pointersUnder(verb: "ignore" | "waive", c: Case): string[] {
  const rules = applyingRules(verb, { case: c, args: c.facts.draft, unknown: [] });
  return withVerb(rules, verb).flatMap(({ pointers }) => pointers);
}

/** What would run. Where a value is still unknown, the model's guess holds its place. */
function wouldRun({ judgement }: Step): JsonObject {
  const guessed = judgement.slots.filter(({ kind, state }) => kind === "value" && state === "unknown");
  const edits = guessed.flatMap(({ id, draft }) => (draft === undefined ? [] : [{ pointer: id, value: draft }]));
  return editDocument(judgement.arguments, edits).document;
}

function repeatsDraft(draft: JsonObject, earlier: Step, ignored: readonly string[]): boolean {
  const unknown = new Set(earlier.judgement.slots.filter(({ state }) => state === "unknown").map(({ id }) => id));
  const leavesIn = (args: JsonObject): Map<string, Json> =>
    new Map(
      leavesOf(args)
        .filter(({ pointer }) => !ignored.some((pattern) => covers(pattern, pointer)))
        .filter(({ pointer, value }) => value !== null || unknown.has(pointer))
        .map(({ pointer, value }) => [pointer, value]),
    );
  const [given, drafted, running] = [leavesIn(draft), leavesIn(earlier.facts.draft), leavesIn(wouldRun(earlier))];
  return (
    [...given].every(([at, value]) => sameJson(value, drafted.get(at)) || sameJson(value, running.get(at))) &&
    [...drafted.keys()].every((at) => given.has(at) || !running.has(at))
  );
}

/**
 * Whether the case's draft is an earlier execution sent again: each value is as drafted then, or as a person or a
 * preset has set it since. A re-spelling is no retry, because it may be the mend that the call was held for.
 */
export function isRetry(c: Case, earlier: Step): boolean {
  return repeatsDraft(c.facts.draft, earlier, pointersUnder("ignore", c));
}

/** The test of whether another call of the same tool, in the same conversation, is a twin of the one that `step` judged. */
export function twinTest(c: Case, step: Step): (other: Step, standing: Standing) => boolean {
  const checklist = readChecklist(c.tool?.definition ?? UNLISTED);
  const ignored = pointersUnder("ignore", c);
  const waived = [...ignored, ...pointersUnder("waive", c)];
  const args = wouldRun(step);
  const [whole, unwaived] = [fieldsOf(checklist, args, ignored), fieldsOf(checklist, args, waived)];
  const defaults = fieldsOf(checklist, {}, waived);
  const areNested = (a: Fields, b: Fields): boolean => isWithin(a, b) || isWithin(b, a);

  return (other, standing) => {
    if (repeatsDraft(args, other, ignored)) return true;
    // To change a call that is held is how a model mends it. Should both clear, the second claim finds the first.
    if (standing === "open" && other.judgement.verdict !== "cleared") return false;
    if (areNested(whole, fieldsOf(checklist, wouldRun(other), ignored))) return true;
    if (standing !== "rejected") return false;
    // A rejection is not got round by new wording, nor by another value in the place of a guess.
    const rejected = fieldsOf(checklist, other.judgement.arguments, waived);
    return !isWithin(rejected, defaults) && !isWithin(unwaived, defaults) && areNested(unwaived, rejected);
  };
}
