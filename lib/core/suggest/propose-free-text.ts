import { toSegments } from "@/lib/contract/pointer";
import type { Slot } from "@/lib/contract/slot";
import { allFields, type Outline } from "../checklist/outline";
import { readChecklist } from "../checklist/read-checklist";
import { covers } from "../pointers";
import { pointersOf } from "../rules/rule-set";
import { textsOf } from "../schema/keywords";
import { rulesFor, scopeOf, type Evidence, type Proposal, type ToolUse } from "./proposal";
import { isNamedAsProse, namesAFile } from "./tool-names";

/** A description that says what the field holds, as in "The id of the message". */
const DESCRIBES_A_VALUE = /^\W*(?:(?:the|an?)\s+)?(?:\w+\s+)?(?:id|identifier|amount|address|recipient|number|url)\b/i;

function isPlainText({ parts, required, confirmed, labels }: Outline): boolean {
  const types = parts.flatMap((part) => textsOf(part.type)).filter((type) => type !== "null");
  const isNarrowed = parts.some(
    (part) =>
      (part.enum ?? part.const ?? part.format ?? part.pattern ?? part.writeOnly) !== undefined ||
      textsOf(part.description).some((description) => DESCRIBES_A_VALUE.test(description)),
  );
  const isLabelled = confirmed || (required && labels.length > 0);
  return types.length > 0 && types.every((type) => type === "string") && !isNarrowed && !isLabelled;
}

/** What goes into a file may be code. With no text beside it, a subject is whom the call is about. */
function proseFieldsOf({ definition }: ToolUse): string[] {
  const { fields } = allFields(readChecklist(definition));
  const writesFiles = fields.some(({ key }) => namesAFile(key));
  const prose = fields
    .filter((field) => isPlainText(field) && isNamedAsProse(toSegments(field.pointer)))
    .filter(({ key }) => !writesFiles || !/content|text|body/i.test(key));
  return prose.every(({ key }) => /subject$/i.test(key)) ? [] : prose.map(({ pointer }) => pointer);
}

function draftOf({ value, draft }: Slot): string {
  return String(draft ?? value ?? "");
}

/** One word with a digit or an @ is an id, an amount or an address, whatever its field is called. */
function isValue(slot: Slot): boolean {
  return /^\S*[\d@]\S*$/.test(draftOf(slot).trim());
}

export function proposeFreeText(evidence: Evidence, tool: ToolUse): Proposal[] {
  const waived = rulesFor(evidence, tool, "waive").flatMap(pointersOf);
  const slotsAt = (pointer: string, slots: Slot[]): Slot[] => slots.filter(({ id }) => covers(pointer, id));
  const isUnsourced = (slot: Slot): boolean => slot.reasons.some(({ code }) => code === "no_source");
  const logged = tool.samples.flatMap(({ judgement }) => judgement.slots);
  const waive = proseFieldsOf(tool).filter((pointer) => {
    const slots = slotsAt(pointer, logged);
    if (waived.some((pattern) => covers(pattern, pointer)) || slots.some(isValue)) return false;
    return tool.samples.length === 0 || slots.some(isUnsourced);
  });
  if (waive.length === 0) return [];

  const count = tool.samples.filter(({ judgement }) =>
    waive.some((pointer) => slotsAt(pointer, judgement.slots).some(isUnsourced)),
  ).length;
  const of = tool.samples.length;
  const fields = waive.join(", ");
  const basis =
    of === 0
      ? `By its schema, ${fields} is free text.`
      : `The model worded ${fields} by itself in ${count} of ${of} calls.`;
  return [
    {
      kind: "free_text",
      id: `${tool.name}-text`,
      fields: { tool: scopeOf(tool), waive, check: "links" },
      details: { tool: tool.name, fields, count, of },
      basis: `${basis} Links and addresses in it still need a source.`,
    },
  ];
}
