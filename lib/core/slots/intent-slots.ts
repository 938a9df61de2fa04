import type { Reason, Slot } from "@/lib/contract/slot";
import { findUserQuote } from "../lookup/find-quote";
import { readTiming } from "../lookup/read-timing";
import { withVerb, type Applying } from "../rules/applying-rules";
import { standingAnswers } from "./answered-draft";
import type { Judging } from "./judging";
import { answeredSlot, guessBeside, needingApproval, newSlot, type SlotName } from "./new-slot";
import { reason, ruleReason } from "./reasons";
import { waiverFor } from "./value-slot";

/** The fixed list: which tool, to do what, and when. */
export function intentSlots(judging: Judging, rules: readonly Applying[]): Slot[] {
  const { facts, draftRules, isRead } = judging;
  const effectRules = withVerb(rules, "effects");
  if (isRead && effectRules.length === 0) return [];
  const answers = standingAnswers(facts);
  const tool = toolSlot(judging, effectRules);
  return (isRead ? [tool] : [tool, actionSlot(judging), timingSlot(judging)]).map((slot) => {
    if (slot.state === "unmet") return slot;
    const answer = answers.get(slot.id);
    if (answer !== undefined) return answeredSlot(intent(slot.id), answer, slot.draft);
    const waiver = slot.state === "unknown" ? waiverFor(draftRules, slot.id) : null;
    return waiver === null ? slot : { ...slot, state: "waived", reasons: [waiver] };
  });
}

function intent(id: string): SlotName {
  return { id, kind: "intent", list: "fixed" };
}

function toolSlot(judging: Judging, effectRules: Applying<"effects">[]): Slot {
  const { facts, tool } = judging;
  const slot = (state: Slot["state"], more: Partial<Slot>): Slot =>
    newSlot(intent("intent:tool"), state, { searched: ["preset"], ...more });
  if (tool === null) return slot("unmet", { draft: facts.tool, reasons: [reason("unknown_tool")] });

  const effect = checkEffect(judging, effectRules);
  const ownNames = [facts.tool, `${tool.provider}/${facts.tool}`];
  const others = facts.intent.candidates?.filter((name) => !ownNames.includes(name)) ?? [];
  const several = others.length > 0 ? [reason("several_tools", { details: { candidates: others.join(", ") } })] : [];
  const reasons = [...effect.reasons, ...several];
  if (reasons.length === 0) return slot("filled", { value: facts.tool, source: "preset" });
  return slot(effect.forbids ? "unmet" : "unknown", { draft: facts.tool, reasons });
}

function checkEffect(
  { checklist, facts }: Judging,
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

function actionSlot({ facts, index }: Judging): Slot {
  const name = intent("intent:action");
  const quote = facts.intent.action?.trim() ? facts.intent.action : undefined;
  const found = quote === undefined ? null : findUserQuote(index, quote);
  if (found === null) return unquoted(name, quote, "not_a_quote");
  const { source, location, negated } = found;
  const slot = newSlot(name, "filled", { value: quote, source, location, searched: searchedUpTo(source) });
  if (!negated) return slot;
  const warning = { code: "negated", text: "The user's words say not to do this.", location } as const;
  return needingApproval({ ...slot, warnings: [warning] }, [reason("in_doubt")]);
}

function timingSlot({ facts, index }: Judging): Slot {
  const name = intent("intent:timing");
  const quote = facts.intent.timing?.trim() ? facts.intent.timing : undefined;
  const found = quote === undefined ? null : readTiming(index, quote);
  if (found === null) return unquoted(name, quote, "timing_unclear");
  const { value, source, location } = found;
  return newSlot(name, "filled", { value, source, location, searched: searchedUpTo(source) });
}

function unquoted(name: SlotName, quote: string | undefined, code: Reason["code"]): Slot {
  const reasons = [reason(quote === undefined ? "intent_missing" : code)];
  return newSlot(name, "unknown", { ...guessBeside(quote), searched: searchedUpTo("instruction"), reasons });
}

function searchedUpTo(source: "user_answer" | "instruction"): Slot["searched"] {
  return source === "user_answer" ? ["user_answer"] : ["user_answer", "instruction"];
}
