import type { Execution } from "./execution";
import { isOpen, type Slot } from "./slot";

const END_USER = "user";

/** How the end user signs an answer or an approval. No email address reads like it, so it is never a person's. */
export function endUserName(user: string | null): string {
  return user === null ? END_USER : `${END_USER}:${user}`;
}

export function isEndUser(signer: string): boolean {
  return signer === END_USER || signer.startsWith(`${END_USER}:`);
}

/** The name that the host gave the end user, or "". */
export function userIn(signer: string): string {
  return signer.slice(END_USER.length + 1);
}

/** Values, timing and their own conditions. To say what the tool should do would be to approve it. */
export function isUsersToAnswer({ id, kind, list, searched }: Slot): boolean {
  if (kind === "value") return searched.includes("user_answer");
  return id === "intent:timing" || (kind === "condition" && list === "fixed");
}

/** Whether the user's page has something to ask, or to approve. */
export function concernsUser({ status, slots, questions }: Pick<Execution, "status" | "slots" | "questions">): boolean {
  const asked = new Set(questions.map(({ slot }) => slot));
  const isTheirs = (slot: Slot): boolean => slot.approval?.byUser ?? (asked.has(slot.id) && isUsersToAnswer(slot));
  return status === "pending" && slots.filter(isOpen).some(isTheirs);
}
