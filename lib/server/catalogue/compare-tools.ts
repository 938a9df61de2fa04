import { loosens, type ToolChange } from "@/lib/contract/catalogue";
import type { ChecklistField, ToolChecklist } from "@/lib/contract/checklist";
import { sameJson } from "@/lib/contract/json";
import type { ToolDefinition } from "@/lib/contract/tool";
import { describeTool } from "@/lib/core/checklist/describe-tool";
import { labelsOf } from "@/lib/core/checklist/labels";
import { readChecklist } from "@/lib/core/checklist/read-checklist";
import { parentOf } from "@/lib/core/pointers";
import { NO_RULES } from "@/lib/core/rules/rule-set";
import { secretMarksOf } from "@/lib/core/secrets/secret-places";
import type { AcceptedTool } from "./tools-in-force";

type Mark = Omit<ToolChange, "kind">;

function without<Item>(items: readonly Item[], others: readonly Item[]): Item[] {
  const known = new Set(others.map((item) => JSON.stringify(item)));
  return items.filter((item) => !known.has(JSON.stringify(item)));
}

function marked(kind: ToolChange["kind"], marks: Mark[]): ToolChange[] {
  return marks.map((mark) => ({ kind, ...mark }));
}

/** By what they ask for, so that a label that only moves from a field to the tool's description is no change. */
function labelsIn({ labels, fields }: ToolChecklist): Mark[] {
  return [
    ...labels.map(({ label, text }) => ({ text: `[${label}] ${text}`.trim() })),
    ...fields.filter(({ confirm }) => confirm).map(({ pointer }) => ({ pointer, text: "[confirm]" })),
    ...fields.flatMap(({ pointer, notices }) => notices.map((text) => ({ pointer, text: `[notice] ${text}` }))),
  ];
}

/** What goes for a field goes for those under it, so only the outermost is named. */
function outermost(marks: Mark[]): Mark[] {
  const keyOf = (pointer: string | undefined, text: string | undefined): string => JSON.stringify([pointer, text]);
  const all = new Set(marks.map(({ pointer, text }) => keyOf(pointer, text)));
  return marks.filter(({ pointer, text }) => pointer === undefined || !all.has(keyOf(parentOf(pointer), text)));
}

function fieldChange(before: ChecklistField | undefined, after: ChecklistField): ToolChange[] {
  const { pointer } = after;
  const changes: ToolChange[] = [];
  if (before && before.required !== after.required) {
    changes.push({ kind: after.required ? "now_required" : "no_longer_required", pointer });
  }
  // A default vouches for a draft that equals it.
  if (after.default !== undefined && !sameJson(before?.default, after.default)) {
    changes.push({ kind: "default_set", pointer, text: JSON.stringify(after.default) });
  }
  return changes;
}

function compareChecklists(before: ToolChecklist, after: ToolChecklist): ToolChange[] {
  const earlier = new Map(before.fields.map((field) => [field.pointer, field]));
  const pointers = ({ fields }: ToolChecklist): Mark[] => fields.map(({ pointer }) => ({ pointer }));
  const effects = (checklist: ToolChecklist): Mark[] => checklist.effects.map((text) => ({ text }));
  const hadEffects = before.effects.length > 0;
  return [
    ...(before.read === after.read ? [] : marked(after.read === "no" ? "read_only_removed" : "read_only_added", [{}])),
    ...marked("label_removed", outermost(without(labelsIn(before), labelsIn(after)))),
    ...marked("label_added", outermost(without(labelsIn(after), labelsIn(before)))),
    // A tool that declared none took any effect, so its first ones loosen nothing.
    ...marked("effect_added", hadEffects ? without(effects(after), effects(before)) : []),
    ...(hadEffects && after.effects.length === 0
      ? marked("effects_dropped", [{}])
      : marked("effect_removed", without(effects(before), effects(after)))),
    ...marked("field_added", outermost(without(pointers(after), pointers(before)))),
    ...marked("field_removed", outermost(without(pointers(before), pointers(after)))),
    ...after.fields.flatMap((field) => fieldChange(earlier.get(field.pointer), field)),
  ];
}

/** Labels can also stand where the list of fields does not reach: under `additionalProperties`, or very deep. */
function hiddenRemovals(before: ToolDefinition, after: ToolDefinition, seen: ToolChange[]): ToolChange[] {
  const count = (definition: ToolDefinition, kind: string): number => {
    const { schema, confirmedFields, requiredFields } = readChecklist(definition);
    const named = { confirm: confirmedFields.length, required: requiredFields.length }[kind] ?? 0;
    return named + schema.all.flatMap(labelsOf).filter((label) => label.kind === kind).length;
  };
  const isSeen = (label: string): boolean =>
    seen.some(({ kind, text }) => kind === "label_removed" && text?.startsWith(`[${label}]`));
  return ["confirm", "required", "notice"]
    .filter((label) => count(after, label) < count(before, label) && !isSeen(label))
    .map((label) => ({ kind: "label_removed", text: `[${label}]` }));
}

function unmaskings(before: ToolDefinition, after: ToolDefinition): ToolChange[] {
  const [was, is] = [secretMarksOf(before), secretMarksOf(after)];
  const isLifted = is.length < was.length || was.some((name) => !is.includes(name));
  return isLifted ? [{ kind: "label_removed", text: "[secret]" }] : [];
}

/** What a new definition changes in the checklist, with what loosens it first. `before` is null for a new tool. */
export function compareTools(before: ToolDefinition | null, after: ToolDefinition): ToolChange[] {
  if (before === null) return readChecklist(after).readOnly ? [{ kind: "read_only_added" }] : [];
  const describe = (definition: ToolDefinition): ToolChecklist =>
    describeTool({ provider: null, definition }, NO_RULES);
  const seen = compareChecklists(describe(before), describe(after));
  const changes = [...hiddenRemovals(before, after, seen), ...unmaskings(before, after), ...seen];
  return [...changes.filter(loosens), ...changes.filter((change) => !loosens(change))];
}

/** The same against the catalogue. A name that another provider has makes calls by the bare name ambiguous. */
export function compareWithCatalogue(
  tools: readonly AcceptedTool[],
  provider: string,
  definition: ToolDefinition,
): { inForce: ToolDefinition | null; changes: ToolChange[] } {
  const namesakes = tools.filter((tool) => tool.definition.name === definition.name);
  const inForce = namesakes.find((tool) => tool.provider === provider)?.definition ?? null;
  const shared = inForce ? [] : namesakes.map((tool) => ({ text: tool.provider }));
  return { inForce, changes: [...compareTools(inForce, definition), ...marked("name_shared", shared)] };
}
