import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";
import { trustHead } from "../ledger/head";

/** Ready means that the database answers, that this instance has the ledger's key, and that it is not stopping. */
export async function checkReadiness(app: App): Promise<{ status: "ready" }> {
  if (app.changes.isClosed())
    throw new ParaafError("unavailable", "This instance is stopping.", { retryAfterSeconds: 1 });
  await trustHead(app.signer, (await app.db.prisma.ledgerHead.findFirst()) ?? undefined, null);
  return { status: "ready" };
}
