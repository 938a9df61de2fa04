import type { ChecklistField, ToolChecklist } from "@/lib/contract/checklist";
import type { Tool } from "../facts";
import { overlaps } from "../pointers";
import { summariseRule } from "../rules/list-rules";
import { pointersOf, type Rule, type RuleSet } from "../rules/rule-set";
import { namesTool } from "../rules/scope";
import { textsOf } from "../schema/keywords";
import { sameWords } from "../slots/condition-slots";
import { readLabels, textsOfKind } from "./labels";
import { allFields, wordingIn, type Outline } from "./outline";
import { readChecklist, type Checklist } from "./read-checklist";

/** A tool's checklist as Paraaf reads it, with no call at hand. */
export function describeTool({ provider, definition }: Tool, ruleSet: RuleSet): ToolChecklist {
  const checklist = readChecklist(definition);
  const rules = ruleSet.rules.filter(({ scope }) => namesTool(scope.tool, definition.name, provider) !== false);
  const always = rules.filter(appliesAlways);
  const { fields, complete } = allFields(checklist);
  return {
    name: definition.name,
    provider,
    description: readLabels(definition.description ?? "").prose,
    read: readOf(checklist, rules),
    effects: [
      ...new Set([...checklist.effects, ...always.flatMap((rule) => (rule.verb === "effects" ? rule.effects : []))]),
    ],
    fields: fields.map((field) => describeField(field, rules)),
    complete,
    labels: [
      ...checklist.conditions.map((text, position) => ({
        slot: `condition:required-${position + 1}`,
        label: "required" as const,
        text,
        coveredBy: always.find((rule) => rule.verb === "require" && rule.covers && sameWords(rule.covers, text))?.id,
      })),
      ...checklist.confirmations.map((text, position) => ({
        slot: `confirm:confirm-${position + 1}`,
        label: "confirm" as const,
        text,
      })),
      ...checklist.notices.map((text, position) => ({
        slot: `notice:notice-${position + 1}`,
        label: "notice" as const,
        text,
      })),
    ],
    rules: rules.map((rule) => ({ ...summariseRule(rule), always: appliesAlways(rule) })),
  };
}

function appliesAlways({ scope }: Rule): boolean {
  return (scope.agent ?? scope.user ?? scope.when) === undefined;
}

function readOf({ readOnly }: Checklist, rules: Rule[]): ToolChecklist["read"] {
  if (readOnly) return "declared";
  const passes = rules.filter(({ verb }) => verb === "pass");
  if (passes.length === 0) return "no";
  return passes.some(appliesAlways) ? "by_rule" : "sometimes";
}

function describeField(field: Outline, rules: Rule[]): ChecklistField {
  const { pointer, parts, required, confirmed, labels, open } = field;
  const { title, description, schema } = wordingIn(field);
  // Both can have a *: the rule's for any segment, and the field's for any item.
  const bearsOn = (pattern: string): boolean =>
    pattern.split("/").length <= pointer.split("/").length &&
    (overlaps(pattern, pointer) || overlaps(pattern.replace(/\/\d+(?=\/|$)/g, "/*"), pointer));
  return {
    pointer,
    title,
    description,
    types: [...new Set(parts.flatMap((part) => textsOf(part.type)))],
    ...(Array.isArray(schema.enum) && { options: schema.enum }),
    ...(schema.default !== undefined && { default: schema.default }),
    required,
    confirm: confirmed,
    notices: textsOfKind(labels, "notice"),
    open,
    rules: rules.filter((rule) => pointersOf(rule).some(bearsOn)).map(({ id }) => id),
  };
}
