import { sameJson, type Json, type JsonObject } from "@/lib/contract/json";
import { leavesOf, valueAt } from "@/lib/contract/pointer";
import type { Case, Judgement, Step } from "../case";
import type { Facts } from "../facts";
import { isPointer, lineageOf, parentOf } from "../pointers";
import { answeredDraft } from "../slots/answered-draft";
import { sameWords } from "../slots/condition-slots";
import { rejudge } from "./rejudge";
import { voidApprovals } from "./void-approvals";

/** `c` has the new draft, intent, citations and conversation. A person's answers stand, whatever the new draft says. */
export function applyRevision(c: Case, before: Step): Step {
  const rows = { ...c, facts: withoutStaleRemovals(c, before.facts) };
  const facts = withConditionsKept(withoutDisplacedAnswers(rows, before.facts), before.facts);
  const step = rejudge({ ...c, facts });
  return before.facts.approvals.length > 0 ? backToReviewer(c, before.judgement, step) : step;
}

/** A change to what a reviewer has `seen` needs a new approval of the whole call. */
export function backToReviewer(c: Case, seen: Judgement, step: Step): Step {
  if (step.facts.revised || !changesWhatWasSeen(seen, step)) return step;
  return rejudge({ ...c, facts: { ...step.facts, revised: true } });
}

/** Only a person settles a condition that the user set. If the agent could drop it, that would release the call. */
function withConditionsKept(facts: Facts, before: Facts): Facts {
  const kept = before.intent.conditions ?? [];
  if (kept.length === 0) return facts;
  const added = (facts.intent.conditions ?? []).filter((quote) => !kept.some((old) => sameWords(old, quote)));
  return { ...facts, intent: { ...facts.intent, conditions: [...kept, ...added] } };
}

/** A removal names its row by position, so it holds only while the model drafts that argument as it was. */
function withoutStaleRemovals(c: Case, before: Facts): Facts {
  return voidApprovals(
    c,
    ({ kind, slot }) => kind === "removal" && !sameAt(before.draft, c.facts.draft, lineageOf(slot).at(-1) ?? ""),
  );
}

/** An answer inside a list was about one item. Once the list or that item changes, it may be about another. */
function withoutDisplacedAnswers(c: Case, before: Facts): Facts {
  const old = answeredDraft(before).document;
  const { document, misfits } = answeredDraft(c.facts);
  const displaced = (item: string): boolean => {
    const [oldList, list] = [old, document].map((root) => valueAt(root, parentOf(item)));
    if (!Array.isArray(oldList)) return Array.isArray(list);
    return !Array.isArray(list) || list.length !== oldList.length || !sameAt(old, document, item);
  };
  return voidApprovals(
    c,
    ({ kind, slot }) =>
      (kind === "answer" || kind === "omission") &&
      isPointer(slot) &&
      (misfits.includes(slot) || lineageOf(slot).some(displaced)),
  );
}

function sameAt(a: JsonObject, b: JsonObject, pointer: string): boolean {
  return sameJson(valueAt(a, pointer), valueAt(b, pointer));
}

/** Whether a value was changed, added or removed anywhere but in a slot that was unknown. */
function changesWhatWasSeen(before: Judgement, { facts, judgement: after }: Step): boolean {
  // An action that code looked up moves on to the user's newest words for it, and that changes nothing.
  const isLookedUp = (id: string): boolean => id === "intent:action" && !facts.intent.action;
  const unknown = new Set(before.slots.filter(({ state }) => state === "unknown").map(({ id }) => id));
  const [old, now] = [valuesOf(before), valuesOf(after)];
  return [...new Set([...old.keys(), ...now.keys()])]
    .filter((id) => !isLookedUp(id) && !unknown.has(id) && !lineageOf(id).some((above) => unknown.has(above)))
    .some((id) => old.has(id) !== now.has(id) || !sameJson(old.get(id), now.get(id)));
}

/**
 * Each leaf that would run, and the intent. A new slot counts even while it is unknown: otherwise one revision could
 * add it and the next could fill it, with nobody looking.
 */
function valuesOf({ slots, arguments: args }: Judgement): Map<string, Json | undefined> {
  const unknown = slots.filter(({ kind, state }) => kind === "value" && state === "unknown").map(({ id }) => id);
  const emptiedByUnknowns = new Set(unknown.flatMap(lineageOf));
  return new Map([
    ...leavesOf(args)
      .filter(({ pointer }) => !emptiedByUnknowns.has(pointer))
      .map(({ pointer, value }) => [pointer, value] as const),
    ...unknown.map((id) => [id, undefined] as const),
    ...slots.filter(({ kind }) => kind === "intent").map(({ id, value }) => [id, value] as const),
    // By its words, so that a new condition of the user's counts even while it is open.
    ...slots
      .filter(({ kind, list }) => kind === "condition" && list === "fixed")
      .map(({ text }) => [`if ${text}`, true] as const),
  ]);
}
