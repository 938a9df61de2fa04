import type { Hold } from "@/lib/contract/explanation";
import type { Cause } from "@/lib/contract/history";
import { holdingReasons, holdingSlots } from "@/lib/contract/holding";
import { isOpen, type Slot } from "@/lib/contract/slot";
import type { JudgementRecord } from "../executions/stored";
import { stageOf } from "./stages";

/** A hold lasts while the same value is stopped for the same reasons, however many approvals come in. */
function identityOf(slot: Slot): string {
  const reasons = holdingReasons(slot).map(({ code, rule, label }) => [code, rule, label]);
  return JSON.stringify([slot.id, slot.state, slot.value, slot.approval?.needed, slot.approval?.by, reasons]);
}

function momentOf({ type, actor, row, judged }: JudgementRecord): Hold["opened"] {
  return { judgement: row.judgement, at: judged.now, cause: type as Cause, actor };
}

/** Follows every slot that stopped the call, from the judgement that opened it to the one that closed it. */
export function findHolds(records: readonly JudgementRecord[]): Hold[] {
  const holds: Hold[] = [];
  const standing = new Map<string, Hold>();
  for (const record of records) {
    const { judgement, rulesVersion } = record.judged;
    const slots = new Map(judgement.slots.map((slot) => [slot.id, slot]));
    for (const [identity, hold] of standing) {
      const slot = slots.get(hold.slot.id) ?? null;
      if (slot !== null && isOpen(slot) && identityOf(slot) === identity) continue;
      hold.closed = { ...momentOf(record), slot };
      standing.delete(identity);
    }
    for (const slot of holdingSlots(judgement)) {
      if (standing.has(identityOf(slot))) continue;
      const hold: Hold = {
        slot: { ...slot, reasons: holdingReasons(slot) },
        stage: stageOf(slot),
        rulesVersion,
        opened: momentOf(record),
        closed: null,
      };
      standing.set(identityOf(slot), hold);
      holds.push(hold);
    }
  }
  return holds;
}
