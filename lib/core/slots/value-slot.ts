import { sameJson } from "@/lib/contract/json";
import type { Reason, Slot, WarningCode } from "@/lib/contract/slot";
import type { ArgumentFault } from "../checklist/check-arguments";
import type { Place } from "../checklist/places";
import type { Finding, Hit } from "../lookup/types";
import { warn } from "../lookup/warnings";
import { covers } from "../pointers";
import { withVerb, type Applying } from "../rules/applying-rules";
import { narrowingRules, whitelistOf } from "../rules/whitelist";
import type { Entry } from "./list-values";
import { answeredSlot, guessBeside, needingApproval, newSlot, type SlotName } from "./new-slot";
import { asObserved } from "./picked-slot";
import { reason, ruleReason } from "./reasons";

/** A waiver lets through a value that nobody gave, but not one that the user spoke against. */
const OBJECTIONS: readonly WarningCode[] = ["negated", "taken_back", "paired_otherwise", "other_record", "other_day"];

export function waiverFor(rules: readonly Applying[], id: string): Reason | null {
  const rule = withVerb(rules, "waive").find(({ slots }) => slots.some((pattern) => covers(pattern, id)));
  return rule === undefined ? null : ruleReason("waived_by_rule", rule);
}

export function choosingRules(rules: readonly Applying[], id: string): Applying<"chosen">[] {
  return withVerb(rules, "chosen").filter(({ pointers }) => pointers.some((pointer) => covers(pointer, id)));
}

/** One value slot, before the labels and rules that ask for approval. */
export function valueSlot(
  entry: Entry,
  place: Place,
  fault: ArgumentFault | undefined,
  rules: readonly Applying[],
): Slot {
  const { id, origin, guess, answer, finding } = entry;
  const name: SlotName = { id, kind: "value", list: "provider" };
  const narrowing = narrowingRules(rules, id);
  const whitelist = whitelistOf(narrowing);
  const { sources } = whitelist;
  const hit = finding?.hit ?? null;
  const evidence = { searched: finding?.searched ?? [], warnings: finding?.warnings ?? [] };
  const broken = fault === undefined ? [] : [breaksSchema(id, fault)];
  const unknown = (reasons: Reason[], searched = evidence.searched): Slot =>
    newSlot(name, "unknown", { ...guessBeside(guess), ...evidence, searched, reasons });
  const narrowed = narrowing.map((rule) => ruleReason("no_source", rule, onlyFrom(rule)));

  if (answer !== undefined) {
    // The answer keeps the draft out even when it no longer counts: the model's guess must not come back unseen.
    const observed = asObserved(answer, whitelist);
    if (observed === null && !sources.includes("user_answer")) return unknown(narrowed);
    return fault === undefined
      ? { ...answeredSlot(name, answer, guess), ...observed }
      : unknown(broken, ["user_answer"]);
  }
  if (hit === null && origin === "dropped") return unknown([reason("no_result"), ...narrowed], [...sources]);
  if (hit === null && origin === "lacking" && (guess === undefined || place.requiredByLabel)) {
    const missing = reason("missing", place.requiredByLabel ? { label: "required" } : {});
    return unknown([missing, ...narrowed], [...sources]);
  }

  const waiver = origin === "empty" ? reason("waived_empty") : waiverFor(rules, id);
  const unsourced = hit === null && origin === "drafted" && waiver === null ? [noSource(place), ...narrowed] : [];
  if (broken.length + unsourced.length > 0) return unknown([...broken, ...unsourced]);
  if (origin === "erasing" && waiver === null) {
    return needingApproval(newSlot(name, "filled", { value: guess, warnings: [warn("erases")] }), [
      reason("needs_approval", { owner: "user" }),
    ]);
  }
  const isUnchosen = evidence.warnings.some(({ code }) => code === "not_singled_out");
  const choosing = isUnchosen ? choosingRules(rules, id).map((rule) => ruleReason("needs_approval", rule)) : [];
  if (hit === null || (waiver !== null && !isUnchosen && isWaivable(entry, hit))) {
    return newSlot(name, "waived", { value: guess, ...evidence, reasons: waiver === null ? [] : [waiver] });
  }
  return needingApproval(sourcedSlot(name, entry, hit, evidence), choosing);
}

function sourcedSlot(
  name: SlotName,
  { guess, finding }: Entry,
  hit: Hit,
  evidence: Pick<Finding, "searched" | "warnings">,
): Slot {
  const { value, source, location, readAs, doubt } = hit;
  const found = { value, ...guessBeside(guess, value), source, location, ...(readAs !== undefined && { readAs }) };
  const offered = finding?.candidates && { candidates: finding.candidates };
  const isUnnamed = evidence.warnings.some(({ code }) => code === "unnamed_key");
  const reasons = doubt ? [reason("in_doubt", isUnnamed ? { owner: "provider" } : {})] : [];
  return needingApproval(newSlot(name, "filled", { ...found, ...evidence, ...offered }), reasons);
}

/** A source in doubt is no worse than none. */
function isWaivable({ guess, finding }: Entry, hit: Hit): boolean {
  return hit.doubt && sameJson(hit.value, guess) && !finding?.warnings.some(({ code }) => OBJECTIONS.includes(code));
}

function noSource({ named }: Place): Reason {
  const text = "No source holds the model's value, and the tool's schema does not name this field.";
  return reason("no_source", named ? {} : { owner: "provider", text });
}

function onlyFrom({ sources }: Applying<"sources">): Partial<Reason> {
  const permitted = sources.join(", ");
  return { owner: "organisation", text: `Only these sources count for it: ${permitted}.`, details: { permitted } };
}

export function breaksSchema(id: string, { pointer, detail, missing, breach }: ArgumentFault): Reason {
  const fault = pointer === id ? detail : `${pointer} ${detail}`;
  const subject = pointer === id ? (id === "" ? "the arguments " : "it ") : "";
  const details = { fault, at: pointer, ...(missing ? { check: "required" } : breach) };
  return reason("breaks_schema", { text: `By the tool's schema, ${subject}${fault}.`, details });
}
