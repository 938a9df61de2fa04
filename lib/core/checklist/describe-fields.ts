import type { Field } from "@/lib/contract/form";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { Step } from "../case";
import { editDocument } from "../edit-document";
import { expandSchema } from "../schema/expand-schema";
import { answeredDraft } from "../slots/answered-draft";
import { listsIn } from "../steps/edit-rows";
import { fieldAt } from "./field-at";
import { placesIn } from "./places";
import { readChecklist } from "./read-checklist";

/** What the schema says of each value slot, of each list that holds slots, and of each field that a person left out. */
export function describeFields(definition: ToolDefinition, { facts, judgement }: Step): Record<string, Field> {
  const checklist = readChecklist(definition);
  const slots = judgement.slots.filter((slot) => slot.kind === "value");
  const { document, omitted } = answeredDraft(facts);
  const values = slots.filter((slot) => slot.value !== undefined).map(({ id, value }) => ({ pointer: id, value }));
  const placeAt = placesIn(checklist, editDocument(document, values).document);
  const ids = [...slots.map((slot) => slot.id), ...listsIn(document, judgement).keys(), ...omitted];
  return Object.fromEntries(
    ids.map((id) => {
      const field = fieldAt(checklist, placeAt(id));
      return [id, { ...field, schema: expandSchema(checklist.schema, field.schema) }];
    }),
  );
}
