import type { Caller } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { Preset } from "@/lib/contract/preset";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { callsOf, rejudgeOpenExecutions } from "../executions/rejudge-open-executions";
import { actorOf, appendEntry } from "../ledger/append-entry";
import { maskPreset } from "../secrets/mask-preset";
import { seesPreset } from "../teams/sees-preset";
import { viewPreset } from "./view-preset";

export async function markWithdrawn(tx: Transaction, actor: Actor, id: string): Promise<Preset> {
  const row = await tx.prisma.preset.update({ where: { id }, data: { withdrawnAt: tx.now } });
  await appendEntry(tx, { kind: "preset.withdrawn", subject: id, record: { actor, row } });
  return viewPreset(row);
}

export async function withdrawPreset(app: App, caller: Caller, id: string): Promise<Preset> {
  const actor = actorOf(caller);
  const preset = await app.transaction(async (tx) => {
    const row = await tx.prisma.preset.findFirst({ where: { id, withdrawnAt: null } });
    if (!row || !(await seesPreset(tx, caller, row))) {
      throw new ParaafError("not_found", `There is no preset ${id} in force.`);
    }
    return markWithdrawn(tx, actor, id);
  });
  await rejudgeOpenExecutions(app, actor, callsOf(preset.provider, [preset.tool], preset.user));
  return maskPreset(app.db, preset);
}
