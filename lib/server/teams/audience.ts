import type { Slot } from "@/lib/contract/slot";
import type { Judgement } from "@/lib/core/case";
import { settingsOf } from "../catalogue/settings";
import { replaceAudience } from "../db/replace-audience";
import type { Transaction } from "../db/write-queue";
import { teamRulesOf } from "./team-rules";

/** No group can have this name. */
export const EVERY_OPERATOR = "";

export function approversOf(slots: readonly Slot[]): string[] {
  return slots.flatMap(({ approval }) => [approval?.by, approval?.escalate?.to].flatMap((group) => group ?? []));
}

/** The groups that see a call: those that own it, and those that a rule asks to approve it. */
export function audienceOf({ teams = [], slots }: Pick<Judgement, "teams" | "slots">): string[] {
  return teams.length === 0 ? [EVERY_OPERATOR] : [...new Set([...teams, ...approversOf(slots)])];
}

/** For a judgement that has just been made, and so under the rules in force. */
export async function storeAudience(tx: Transaction, seq: number, judgement: Judgement, isNew: boolean): Promise<void> {
  const rules = teamRulesOf((await settingsOf(tx)).rules);
  // Earlier rules can come back, and must not find what was worked out for an earlier judgement.
  if (rules || !isNew) await replaceAudience(tx.sql, rules?.basis ?? "", [[seq, rules ? audienceOf(judgement) : []]]);
}
