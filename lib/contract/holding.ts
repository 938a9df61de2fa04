import { isOpen, type Reason, type Slot } from "./slot";

interface WithSlots {
  slots: readonly Slot[];
}

/** The slots that gave the verdict. Nobody is asked about a blocked call, so there only the unmet ones count. */
export function holdingSlots({ slots }: WithSlots): Slot[] {
  const unmet = slots.filter(({ state }) => state === "unmet");
  return unmet.length > 0 ? unmet : slots.filter(isOpen);
}

/** A slot that waits for approval can also carry its waiver, which holds nothing up. */
export function holdingReasons({ reasons }: Slot): Reason[] {
  return reasons.filter(({ code }) => code !== "waived_by_rule" && code !== "waived_empty");
}

/** A read is never asked what the user wants. */
export function isRead({ slots }: WithSlots): boolean {
  return !slots.some(({ id }) => id === "intent:action");
}
