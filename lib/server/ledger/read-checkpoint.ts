import type { Checkpoint } from "@/lib/contract/ledger";
import type { App } from "../app";
import { checkpointOf, trustHead } from "./head";

/** The signed head of this moment. Kept elsewhere, it later proves that nothing up to here was cut off or rewritten. */
export async function readCheckpoint({ db, signer }: App): Promise<Checkpoint> {
  const head = await db.prisma.ledgerHead.findUnique({ where: { id: 1 } });
  return checkpointOf(signer, await trustHead(signer, head ?? undefined, null));
}
