import type { Reason, Slot } from "@/lib/contract/slot";
import { digestOf } from "../digest";
import { locationOf, overlaps, quoteOf } from "../lookup/text/passage";
import { findUserQuote } from "../request/find-quote";
import type { Request } from "../request/read-request";
import { withVerb, type Applying } from "../rules/applying-rules";
import { standingAnswers } from "./answered-draft";
import type { PreparedCase } from "./prepared-case";
import { answeredSlot, newSlot, type SlotName } from "./new-slot";
import { labelReason, reason, ruleReason } from "./reasons";
import { findsConditions } from "./request-slots";
import { breaksSchema } from "./value-slot";
import type { Values } from "./value-slots";

export const SCHEMA_CONDITION = "condition:schema";

/** An answer to a condition in prose holds until the arguments, or the condition's words, change. */
export function conditionKey(digest: string, text = ""): string {
  return digestOf([digest, text]);
}

/** Whether a person can answer it. No answer can fill a condition that code checks. */
export function isProse(slot: Slot): boolean {
  return slot.kind === "condition" && slot.searched.includes("user_answer");
}

export function sameWords(a: string, b: string): boolean {
  const words = (text: string): string => text.trim().toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");
  return words(a) === words(b);
}

export function conditionSlots(
  prepared: PreparedCase,
  rules: readonly Applying[],
  call: Pick<Values, "wholeFault"> & { digest: string },
  request: () => Request,
): Slot[] {
  const answers = standingAnswers(prepared.facts);
  const answered = (slot: Slot): Slot => {
    const answer = answers.get(slot.id);
    if (answer === undefined || answer.holdsFor !== conditionKey(call.digest, slot.text)) return slot;
    const filled = answeredSlot({ id: slot.id, kind: slot.kind, list: slot.list, text: slot.text }, answer);
    if (answer.value === true) return filled;
    const { code, text } = reason("condition_false");
    return { ...filled, state: "unmet", reasons: slot.reasons.slice(0, 1).map((open) => ({ ...open, code, text })) };
  };
  const asked = withVerb(rules, "ask").map((rule) =>
    inProse(condition(rule.id, "user", rule.text), [ruleReason("condition_open", rule)]),
  );
  return [
    ...schemaCondition(call),
    ...[...usersConditions(prepared, request), ...labelConditions(prepared, rules), ...asked].map(answered),
  ];
}

function condition(name: string, list: Slot["list"], text: string): SlotName {
  return { id: `condition:${name}`, kind: "condition", list, text };
}

function inProse(name: SlotName, reasons: Reason[], more: Partial<Slot> = {}): Slot {
  return newSlot(name, "unknown", { searched: ["user_answer"], reasons, ...more });
}

function schemaCondition({ wholeFault }: Pick<Values, "wholeFault">): Slot[] {
  if (wholeFault === undefined) return [];
  const name = condition("schema", "provider", "The arguments fit the tool's schema");
  return [newSlot(name, "unknown", { reasons: [breaksSchema("", wholeFault)] })];
}

/**
 * Those that the model quotes, then those that code finds besides. One that is no true quote still holds the call: the
 * model may have put the user's words its own way.
 */
function usersConditions(prepared: PreparedCase, request: () => Request): Slot[] {
  const { facts, index, isRead } = prepared;
  const quoted = (isRead ? [] : (facts.intent.conditions ?? []))
    .filter((text) => text.trim() !== "")
    .map((text) => ({ text, place: findUserQuote(index, text)?.place }));
  const found = (findsConditions(prepared) ? request().conditions() : [])
    .filter((own) => !quoted.some(({ place }) => place?.passage === own.passage && overlaps(place, own)))
    .map((place) => ({ text: quoteOf(place).trim(), place }));
  return [...quoted, ...found].map(({ text, place }, position) => {
    const reasons = [reason("condition_open", { owner: "user" }), ...(place ? [] : [reason("not_a_quote")])];
    return inProse(
      condition(`intent-${position + 1}`, "fixed", text),
      reasons,
      place && { location: locationOf(place) },
    );
  });
}

function labelConditions({ checklist }: PreparedCase, rules: readonly Applying[]): Slot[] {
  const covered = withVerb(rules, "require").flatMap((rule) => (rule.sure ? (rule.covers ?? []) : []));
  return checklist.conditions.flatMap((text, position) => {
    if (covered.some((cover) => sameWords(cover, text))) return [];
    const name = condition(`required-${position + 1}`, "provider", text || "The provider's condition holds");
    return [inProse(name, [labelReason("condition_open", "required", text, { owner: "provider" })])];
  });
}
