import { isUsersToAnswer } from "@/lib/contract/end-user";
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

function publicId({ id, kind, list }: Slot, position: number): string {
  if (list !== "user") return id;
  return kind === "confirmation" ? WHOLE_CALL : `${kind}:${position}`;
}

/** The user answers only what they would be asked in the conversation, so they cannot change a value that is settled. */
export function offerSlots({ slots, questions, summary }: Judgement): Offer[] {
  const listed = new Set(summary?.lines.map(({ pointer }) => pointer));
  // The summary has no line for a key that the model made up.
  const isMadeUp = ({ id, kind }: Slot): boolean => kind === "value" && summary !== undefined && !listed.has(id);
  const asked = new Map(questions.map(({ slot, text }) => [slot, text]));
  return slots
    .map((slot, position) => ({
      id: publicId(slot, position),
      slot,
      question: isUsersToAnswer(slot) && !isMadeUp(slot) ? asked.get(slot.id) : undefined,
      mayApprove: slot.approval?.byUser === true,
    }))
    .filter(({ slot, question, mayApprove }) => {
      return isOpen(slot) && (question !== undefined || mayApprove || slot.kind === "notice");
    });
}
