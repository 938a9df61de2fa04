import type { Rules } from "@/lib/contract/rules";
import type { App } from "../app";
import { checking } from "../ledger/is-authentic";
import { recordedRules } from "../ledger/recorded-versions";
import { readRules } from "./read-rules";

/** As its table has it, which is what judges; marked if the ledger says otherwise. */
export async function showRules(app: App, version?: number): Promise<Rules> {
  const rules = await readRules(app.db, version);
  return (await recordedRules(checking(app), rules.version)).matches ? rules : { ...rules, damaged: true };
}
