import type { Field } from "@/lib/contract/form";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { Step } from "../case";
import { editDocument } from "../edit-document";
import { answeredDraft } from "../slots/answered-draft";
import { fieldAt } from "./field-at";
import { placesIn } from "./places";
import { readChecklist } from "./read-checklist";

/** What the schema says of each value slot, and of each field that a person left out. */
export function describeFields(definition: ToolDefinition, { facts, judgement }: Step): Record<string, Field> {
  const checklist = readChecklist(definition);
  const slots = judgement.slots.filter((slot) => slot.kind === "value");
  const { document, omitted } = answeredDraft(facts);
  const values = slots.filter((slot) => slot.value !== undefined).map(({ id, value }) => ({ pointer: id, value }));
  const placeAt = placesIn(checklist, editDocument(document, values).document);
  const ids = [...slots.map((slot) => slot.id), ...omitted];
  return Object.fromEntries(ids.map((id) => [id, fieldAt(checklist, placeAt(id))]));
}
