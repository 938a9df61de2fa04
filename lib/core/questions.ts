import type { Question } from "@/lib/contract/execution";
import type { Slot, WarningCode } from "@/lib/contract/slot";
import { fieldAt } from "./checklist/field-at";
import { namedPlace, nameField, withoutId } from "./checklist/name-field";
import type { Place, PlaceAt } from "./checklist/places";
import type { QuestionWords } from "./languages/topics/questions";
import { lazy } from "./lookup/text/lazy";
import { parentOf } from "./pointers";
import { isProse } from "./slots/condition-slots";
import type { PreparedCase } from "./slots/prepared-case";
import { STOP } from "./slots/request-slots";
import { userLanguage } from "./user-language";

/** Doubts that the user mends by saying what they meant. */
const UNCLEAR_WORDS: readonly WarningCode[] = [
  "negated",
  "taken_back",
  "limit",
  "range",
  "reads_two_ways",
  "used_elsewhere",
  "undecided",
  "other_role",
  "order_unclear",
  "unread",
  "paired_otherwise",
  "other_record",
  "other_field",
  "other_day",
  "other_kind",
  "against_preset",
  "not_singled_out",
];

const LONGEST_ROW_NAME = 40;

/** One batch, in the user's terms. It never shows a tool's name or the model's guess. */
export function questionsFor(prepared: PreparedCase, slots: readonly Slot[], placeAt: PlaceAt): Question[] {
  const wording = userLanguage(prepared).questions;
  const rowNames = lazy(() => nameRows(slots));
  const textOf = (slot: Slot): string => {
    if (slot.kind === "value") return valueQuestion(prepared, slot, placeAt(slot.id), rowNames(), wording);
    if (slot.kind === "intent" || slot.id === STOP) return wording.intent[slot.id as keyof QuestionWords["intent"]];
    if (slot.reasons.some(({ code }) => code === "not_a_quote")) return wording.anyCondition;
    const words = (slot.text ?? "").replace(/\.$/, "");
    return wording.condition(
      words.replace(/[\w-]+/g, (word) => (isToolName(prepared, word) ? wording.thisAction : word)),
    );
  };
  return slots.filter(isAskable).map((slot) => ({ slot: slot.id, text: textOf(slot) }));
}

function isAskable(slot: Slot): boolean {
  if (slot.id === STOP) return slot.reasons[0]?.code === "stopped";
  if (slot.state === "unconfirmed") return slot.warnings.some(({ code }) => UNCLEAR_WORDS.includes(code));
  if (slot.state !== "unknown") return false;
  if (slot.kind !== "value") return slot.kind === "intent" || isProse(slot);
  // Asking mends neither a draft of the wrong shape, nor a slot for which the user's words do not count.
  const takesUsersWords = slot.searched.includes("user_answer") || slot.searched.includes("instruction");
  return takesUsersWords && slot.reasons.some(({ code }) => code !== "breaks_schema");
}

/** A name that is a plain word, such as "refund", is the user's term too. */
function isToolName({ facts }: PreparedCase, word: string): boolean {
  return word === facts.tool && /[_-]|.\p{Lu}/u.test(word);
}

/**
 * By its pointer, an object's first text that has a source, if no other object has it too. A preset's value is left
 * out, because the model reads the questions.
 */
function nameRows(slots: readonly Slot[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { id, kind, state, source, value } of slots) {
    const isName = typeof value === "string" && value !== "" && value.length <= LONGEST_ROW_NAME;
    const isKnown = kind === "value" && state === "filled" && source !== "preset";
    if (isName && isKnown && !names.has(parentOf(id))) names.set(parentOf(id), value);
  }
  const all = [...names.values()];
  return new Map([...names].filter(([, name]) => all.indexOf(name) === all.lastIndexOf(name)));
}

function valueQuestion(
  { checklist, facts }: PreparedCase,
  slot: Slot,
  place: Place,
  rowNames: ReadonlyMap<string, string>,
  wording: QuestionWords,
): string {
  const named = namedPlace(place);
  if (named === null) return wording.unnamed;

  let row = "";
  for (let at: Place | null = named; at !== null; at = at.parent) {
    const isOneOfSeveral = Array.isArray(at.parent?.value) && at.parent.value.length > 1;
    if (isOneOfSeveral) row += wording.row(rowNames.get(at.pointer) ?? wording.position(Number(at.key) + 1));
  }
  const field = fieldAt(checklist, named);
  if (slot.candidates) return wording.which(withoutId(field.title), row);
  const { name, hint } = nameField(field, [facts.tool, slot.draft ?? slot.value]);
  const ask = [field.schema.type].flat().includes("boolean") ? wording.yesOrNo : wording.value;
  return ask(name, hint === "" ? row : `${row} (${hint})`);
}
