import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";
import { requireNotRetired } from "../db/retire-sqlite";
import { trustHead } from "../ledger/head";

/** Ready means that the database answers and has not moved, and that this instance has its key and is not stopping. */
export async function checkReadiness(app: App): Promise<{ status: "ready" }> {
  if (app.changes.isClosed())
    throw new ParaafError("unavailable", "This instance is stopping.", { retryAfterSeconds: 1 });
  if (app.dialect === "sqlite") await requireNotRetired(app.db.sql);
  await trustHead(app.signer, (await app.db.prisma.ledgerHead.findFirst()) ?? undefined, null);
  return { status: "ready" };
}
