/** Whether a slot's value is the digest of the whole call, which tells a reader nothing. */
export function isWholeCall(slot: string): boolean {
  return slot.startsWith("confirm:") || slot === "intent:stop";
}
