import type { Question } from "@/lib/contract/execution";
import type { Json } from "@/lib/contract/json";
import type { Slot, WarningCode } from "@/lib/contract/slot";
import { fieldAt } from "./checklist/field-at";
import type { Place, PlaceAt } from "./checklist/places";
import { isProse } from "./slots/condition-slots";
import type { Judging } from "./slots/judging";

const ENGLISH = {
  "intent:tool": "What exactly should happen?",
  "intent:action": "What would you like to have done?",
  "intent:timing": "Should this happen now, or at a later time? If later, when?",
  value: (field: string) => `What should ${field} be?`,
  item: (position: number) => `item ${position}`,
  unnamed: "Which other details should go with this?",
  condition: (text: string) => `Is this the case: “${text}”?`,
  anyCondition: "Is there a condition that must be met first, and is it met?",
  thisAction: "this action",
};

const DUTCH: typeof ENGLISH = {
  "intent:tool": "Wat moet er precies gebeuren?",
  "intent:action": "Wat wilt u laten doen?",
  "intent:timing": "Moet dit nu gebeuren, of later? Als het later moet: wanneer?",
  value: (field) => `Wat moet er bij ${field} staan?`,
  item: (position) => `nummer ${position}`,
  unnamed: "Welke andere gegevens horen hierbij?",
  condition: (text) => `Klopt dit: “${text}”?`,
  anyCondition: "Moet er eerst aan een voorwaarde zijn voldaan, en is dat zo?",
  thisAction: "deze handeling",
};

type Wording = typeof ENGLISH;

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
];

const MAX_HINT = 80;

/** One batch, in the user's terms. It never shows a tool's name or the model's guess. */
export function questionsFor(judging: Judging, slots: readonly Slot[], placeAt: PlaceAt): Question[] {
  const wording = /^nl(-|$)/i.test(judging.facts.locale ?? "") ? DUTCH : ENGLISH;
  const textOf = (slot: Slot): string => {
    if (slot.kind === "value") return valueQuestion(judging, slot, placeAt(slot.id), wording);
    if (slot.kind === "intent") return wording[slot.id as "intent:tool" | "intent:action" | "intent:timing"];
    if (slot.reasons.some(({ code }) => code === "not_a_quote")) return wording.anyCondition;
    const words = (slot.text ?? "").replace(/\.$/, "");
    return wording.condition(
      words.replace(/[\w-]+/g, (word) => (isToolName(judging, word) ? wording.thisAction : word)),
    );
  };
  return slots.filter(isAskable).map((slot) => ({ slot: slot.id, text: textOf(slot) }));
}

function isAskable(slot: Slot): boolean {
  if (slot.state === "unconfirmed") return slot.warnings.some(({ code }) => UNCLEAR_WORDS.includes(code));
  if (slot.state !== "unknown") return false;
  if (slot.kind !== "value") return slot.kind === "intent" || isProse(slot);
  // Asking mends neither a draft of the wrong shape, nor a slot for which the user's words do not count.
  const takesUsersWords = slot.searched.includes("user_answer") || slot.searched.includes("instruction");
  return takesUsersWords && slot.reasons.some(({ code }) => code !== "breaks_schema");
}

/** A name that is a plain word, such as "refund", is the user's term too. */
function isToolName({ facts }: Judging, word: string): boolean {
  return word === facts.tool && /[_-]|.\p{Lu}/u.test(word);
}

function valueQuestion(judging: Judging, slot: Slot, place: Place, wording: Wording): string {
  // A key that the schema does not name is the model's guess too.
  let named = place;
  while (!named.named && named.parent !== null) named = named.parent;
  if (named.parent === null) return wording.unnamed;

  const { title, description } = fieldAt(judging.checklist, named);
  const positions: string[] = [];
  for (let at: Place | null = named; at !== null; at = at.parent) {
    const isOneOfSeveral = Array.isArray(at.parent?.value) && at.parent.value.length > 1;
    if (isOneOfSeveral) positions.unshift(wording.item(Number(at.key) + 1));
  }
  const hint = hintFrom(description, [judging.facts.tool, slot.draft ?? slot.value]);
  // "Amount in euro" says all that "Amount" does.
  const saysTitle = ` ${hint.toLowerCase()} `.includes(` ${title.toLowerCase()} `);
  const notes = saysTitle || hint === "" ? positions : [...positions, hint];
  return wording.value(`“${saysTitle ? hint : title}”${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`);
}

/** The description's first clause, if it is short and gives away no name from code and no guess. */
function hintFrom(description: string, hidden: (Json | undefined)[]): string {
  const [clause = ""] = description.slice(0, 2 * MAX_HINT).split(/[,;:(\n]|\.(?:\s|$)| e\.g\b| such as /i);
  const hint = clause.trim().replace(/^the /i, "");
  const secrets = hidden.filter((value) => typeof value === "string" || typeof value === "number").map(String);
  const givesAway = ["_", ...secrets].some(
    (secret) => secret !== "" && hint.toLowerCase().includes(secret.toLowerCase()),
  );
  return givesAway || hint.length > MAX_HINT ? "" : hint;
}
