import type { Reason, Slot } from "@/lib/contract/slot";
import type { Request } from "../request/read-request";
import { withVerb, type Applying } from "../rules/applying-rules";
import { standingAnswers } from "./answered-draft";
import type { PreparedCase } from "./prepared-case";
import { answeredSlot, newSlot } from "./new-slot";
import { reason, ruleReason } from "./reasons";
import { actionSlot, intent, timingSlot } from "./request-slots";
import { waiverFor } from "./value-slot";

/** The fixed list: which tool, to do what, and when. */
export function intentSlots(prepared: PreparedCase, rules: readonly Applying[], request: () => Request): Slot[] {
  const { facts, draftRules, isRead } = prepared;
  const effectRules = withVerb(rules, "effects");
  if (isRead && effectRules.length === 0) return [];
  const answers = standingAnswers(facts);
  const tool = toolSlot(prepared, effectRules);
  return (isRead ? [tool] : [tool, actionSlot(prepared, request()), timingSlot(prepared, request())]).map((slot) => {
    if (slot.state === "unmet") return slot;
    const answer = answers.get(slot.id);
    if (answer !== undefined) return answeredSlot(intent(slot.id), answer, slot.draft);
    const waiver = slot.state === "unknown" ? waiverFor(draftRules, slot.id) : null;
    return waiver === null ? slot : { ...slot, state: "waived", reasons: [waiver] };
  });
}

function toolSlot(prepared: PreparedCase, effectRules: Applying<"effects">[]): Slot {
  const { facts, tool } = prepared;
  const slot = (state: Slot["state"], more: Partial<Slot>): Slot =>
    newSlot(intent("intent:tool"), state, { searched: ["preset"], ...more });
  if (tool === null) return slot("unmet", { draft: facts.tool, reasons: [reason("unknown_tool")] });

  const effect = checkEffect(prepared, effectRules);
  const ownNames = [facts.tool, `${tool.provider}/${facts.tool}`];
  const others = facts.intent.candidates?.filter((name) => !ownNames.includes(name)) ?? [];
  const several = others.length > 0 ? [reason("several_tools", { details: { candidates: others.join(", ") } })] : [];
  const reasons = [...effect.reasons, ...several];
  if (reasons.length === 0) return slot("filled", { value: facts.tool, source: "preset" });
  return slot(effect.forbids ? "unmet" : "unknown", { draft: facts.tool, reasons });
}

function checkEffect(
  { checklist, facts }: PreparedCase,
  rules: Applying<"effects">[],
): { reasons: Reason[]; forbids: boolean } {
  const { effect } = facts.intent;
  const declared = [...checklist.effects, ...rules.flatMap((rule) => rule.effects)];
  const sure = [...checklist.effects, ...rules.flatMap((rule) => (rule.sure ? rule.effects : []))];
  const because = (code: Reason["code"], more: Partial<Reason>): Reason[] =>
    rules.length > 0 ? rules.map((rule) => ruleReason(code, rule, more)) : [reason(code, more)];
  const effects = [...new Set(declared)].join(", ");

  if (declared.length === 0) return { reasons: [], forbids: false };
  if (!effect) return { reasons: because("effect_not_stated", { details: { effects } }), forbids: false };
  // A rule whose scope is unsure may bring a first list, but never lengthens one.
  if ((sure.length > 0 ? sure : declared).includes(effect)) return { reasons: [], forbids: false };
  return {
    reasons: because("effect_not_declared", { details: { effect, effects } }),
    forbids: !declared.includes(effect),
  };
}
