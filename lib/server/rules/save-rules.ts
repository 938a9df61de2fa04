import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { Rules } from "@/lib/contract/rules";
import type { App } from "../app";
import { rejudgeOpenExecutions } from "../executions/rejudge-open-executions";
import { appendSettingsEntry } from "../ledger/append-entry";
import { assignAudiences } from "../teams/assign-audiences";
import { requireValid } from "./parse-document";
import { reachOfEdit } from "./reach-of-edit";
import { readRules } from "./read-rules";

/** A long history is left to the chore. */
const ASSIGNING_MILLISECONDS = 3000;

/** `base` is the version that the author started from. Given that, a colleague's newer one is not overwritten. */
export async function saveRules(app: App, actor: Actor, source: string, base?: number): Promise<Rules> {
  const rules = requireValid(source);
  const { saved, replaced } = await app.transaction(async (tx) => {
    const { version, savedBy, source: replaced } = await readRules(tx);
    if (base !== undefined && base !== version) {
      const inForce = `Version ${version}${savedBy === null ? "" : `, by ${savedBy},`} is in force, not version ${base}.`;
      throw new ParaafError("stale", `${inForce} Read it, and save again with base=${version}.`);
    }
    const data = { version: version + 1, source, savedAt: tx.now, savedBy: actor.name };
    const row = await tx.prisma.rulesVersion.create({ data });
    await appendSettingsEntry(tx, { kind: "rules.saved", subject: `rules/${row.version}`, record: { actor, row } });
    return { saved: row, replaced };
  });
  await rejudgeOpenExecutions(app, actor, reachOfEdit(replaced, rules));
  await assignAudiences(app, AbortSignal.timeout(ASSIGNING_MILLISECONDS));
  return saved;
}
