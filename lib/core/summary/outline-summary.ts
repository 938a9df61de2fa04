import type { Json } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import type { SummaryLine, SummaryOutline } from "../case";
import { fieldAt, inPlainWords } from "../checklist/field-at";
import { nameField, withoutId } from "../checklist/name-field";
import type { Place } from "../checklist/places";
import { recordOf } from "../lookup/records/record-of";
import { shown } from "../lookup/warnings";
import type { PreparedCase } from "../slots/prepared-case";
import type { Values } from "../slots/value-slots";
import { userLanguage } from "../user-language";
import { moneyTeller } from "./money-at";

/** Bounds the search for records. A value beyond it is still shown, without a name. */
const MOST_NAMED = 100;

/** What a summary needs from the tool and the conversation. The values themselves stay in the arguments. */
export function outlineSummary(prepared: PreparedCase, values: Values): SummaryOutline {
  const { facts, tool } = prepared;
  const title = tool?.definition.title?.trim();
  const slots = new Map(values.slots.map((slot) => [slot.id, slot]));
  const saysNothing = (pointer: string, value: Json): boolean => {
    const slot = slots.get(pointer);
    if (slot === undefined) return value === null || value === "";
    return slot.state === "unknown" || (slot.state === "waived" && slot.reasons[0]?.code === "waived_empty");
  };
  const moneyAt = moneyTeller(prepared.index, (pointer) => slots.get(pointer)?.state !== "unknown");

  const known = leavesOf(values.arguments).filter(({ pointer, value }) => !saysNothing(pointer, value));
  // A key that the schema does not name is a guess too.
  const unknown = values.slots
    .filter(({ id, state }) => state === "unknown" && values.placeAt(id).named)
    .map(({ id, draft }) => lineAt(prepared, values.placeAt(id), draft));
  return {
    language: userLanguage(prepared).code,
    action: title && title !== facts.tool ? title : inPlainWords(facts.tool),
    lines: [
      ...known.map(({ pointer }, position) => knownLine(prepared, values.placeAt(pointer), position, moneyAt)),
      ...unknown,
    ],
  };
}

function knownLine(
  prepared: PreparedCase,
  place: Place,
  position: number,
  moneyAt: ReturnType<typeof moneyTeller>,
): SummaryLine {
  const { checklist, index } = prepared;
  const field = fieldAt(checklist, place);
  const money = moneyAt(place, field);
  if (money !== null) return { ...lineAt(prepared, place), money };
  const record = position < MOST_NAMED ? recordOf(place.value ?? null, field, index) : null;
  return { ...lineAt(prepared, place), ...(record?.name && { name: shown(record.name) }) };
}

function lineAt({ checklist, facts }: PreparedCase, place: Place, guess?: Json): SummaryLine {
  const field = fieldAt(checklist, place);
  const { name, hint } = nameField(field, [facts.tool, guess]);
  // The description is where a number's unit is.
  const isNumber = typeof place.value === "number";
  const label = isNumber ? `${name}${hint && ` (${hint})`}` : withoutId(field.title);

  const groups: string[] = [];
  for (let at = (place.inList ? place.parent : place)?.parent; at?.parent; at = at.parent) {
    if (Array.isArray(at.value)) continue;
    const isOneOfSeveral = Array.isArray(at.parent.value) && at.parent.value.length > 1;
    groups.unshift(`${fieldAt(checklist, at).title}${isOneOfSeveral ? ` ${Number(at.key) + 1}` : ""}`);
  }
  return { pointer: place.pointer, label, ...(groups.length > 0 && { group: groups.join(", ") }) };
}
