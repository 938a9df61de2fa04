import type { Actor } from "@/lib/contract/history";
import type { App } from "../../app";
import type { Transaction } from "../../db/write-queue";
import { EVERY_CALL, rejudgeOpenExecutions } from "../../executions/rejudge-open-executions";
import { createPace } from "../pace";
import { eraseExecutions, type ErasedExecutions } from "./erase-executions";
import { eraseRecords, type Cause } from "./erase-records";
import { executionsIn, presetsIn, type Scope } from "./scope";

/** Few enough that agents never wait long for the lock. */
const AT_A_TIME = 25;

export interface Erased extends ErasedExecutions {
  presets: number;
}

async function erasePresets(tx: Transaction, cause: Cause, ids: string[]): Promise<void> {
  await tx.prisma.preset.deleteMany({ where: { id: { in: ids } } });
  for (const id of ids) await eraseRecords(tx, id, "preset", cause);
}

/**
 * In small transactions, each of which leaves a ledger that verifies. After a crash, running it again finishes it:
 * that is why the presets go first, while the executions that lead to them can still be found.
 */
export async function eraseContent(app: App, actor: Actor, scope: Scope): Promise<Erased> {
  const cause = { actor, by: scope.by };
  const rest = createPace();
  const presets = await presetsIn(app.db, scope);
  for (let start = 0; start < presets.length; start += AT_A_TIME) {
    await app.transaction((tx) => erasePresets(tx, cause, presets.slice(start, start + AT_A_TIME)));
    await rest();
  }

  const total: Erased = { executions: 0, cancelled: 0, refused: [], presets: presets.length };
  for (let after = 0; ;) {
    const where = { ...executionsIn(scope), seq: { gt: after } };
    const page = { orderBy: { seq: "asc" }, select: { id: true, seq: true }, take: AT_A_TIME } as const;
    const found = await app.db.prisma.execution.findMany({ where, ...page });
    const last = found.at(-1);
    if (!last) break;
    const erased = await app.transaction(async (tx) => {
      // One may have changed, or been erased by another process, since it was found.
      const ids = found.map(({ id }) => id);
      const still = await tx.prisma.execution.findMany({ where: { ...where, id: { in: ids } }, ...page });
      return eraseExecutions(
        tx,
        cause,
        still.map(({ id }) => id),
      );
    });
    total.executions += erased.executions;
    total.cancelled += erased.cancelled;
    total.refused.push(...erased.refused);
    after = last.seq;
    await rest();
  }
  // The user's calls in other conversations may lean on a preset that has now gone.
  if (scope.by === "conversation" && presets.length > 0) await rejudgeOpenExecutions(app, actor, EVERY_CALL);
  return total;
}
