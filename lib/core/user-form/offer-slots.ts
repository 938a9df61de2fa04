import { isOpen, type Slot } from "@/lib/contract/slot";
import type { Judgement } from "../case";

/** An open slot that concerns the end user. */
export interface Offer {
  /** What the user's form calls it. A rule's id is not for them to see. */
  id: string;
  slot: Slot;
  /** Present where they may answer. */
  question: string | undefined;
  mayApprove: boolean;
}

/** All the rules that ask for the whole call are one thing to approve. */
const WHOLE_CALL = "confirm:call";

/** Values, timing and their own conditions. To say what the tool should do would be to approve it. */
function isTheirsToAnswer({ id, kind, list, searched }: Slot, listed: ReadonlySet<string>): boolean {
  // The summary has no line for a key that the model made up.
  if (kind === "value") return searched.includes("user_answer") && listed.has(id);
  return id === "intent:timing" || (kind === "condition" && list === "fixed");
}

function publicId({ id, kind, list }: Slot, position: number): string {
  if (list !== "user") return id;
  return kind === "confirmation" ? WHOLE_CALL : `${kind}:${position}`;
}

/** The user answers only what they would be asked in the conversation, so they cannot change a value that is settled. */
export function offerSlots({ slots, questions, summary }: Judgement): Offer[] {
  const listed = new Set(summary?.lines.map(({ pointer }) => pointer) ?? slots.map(({ id }) => id));
  const asked = new Map(questions.map(({ slot, text }) => [slot, text]));
  return slots
    .map((slot, position) => ({
      id: publicId(slot, position),
      slot,
      question: isTheirsToAnswer(slot, listed) ? asked.get(slot.id) : undefined,
      mayApprove: slot.approval?.byUser === true,
    }))
    .filter(({ slot, question, mayApprove }) => {
      return isOpen(slot) && (question !== undefined || mayApprove || slot.kind === "notice");
    });
}
