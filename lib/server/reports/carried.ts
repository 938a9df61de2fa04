import type { Actor } from "@/lib/contract/history";
import { findEntriesAbout } from "../db/find-recorded";
import type { CounterRow } from "../db/rows";
import { isAuthentic, type Checking } from "../ledger/is-authentic";

export const CARRIED = { kind: "reports.carried", subject: "reports" } as const;

/** What release 0.1.0 counted, and its records do not tell. The first start after the upgrade puts it in the ledger. */
export interface Carried {
  actor: Actor;
  /** The entries of the decisions that followed straight on another by the same person. */
  backToBack: number[];
  /** What the executions that it erased had added. */
  erased: CounterRow[];
}

/** Null on an install that never ran that release. */
export async function readCarried({ sql, signer }: Checking): Promise<Carried | null> {
  const entries = await findEntriesAbout(sql, CARRIED.subject, CARRIED.kind);
  return JSON.parse(entries.find((entry) => isAuthentic(signer, entry))?.content ?? "null") as Carried | null;
}
