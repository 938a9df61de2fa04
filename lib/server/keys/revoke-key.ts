import type { Key } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import { appendEntry } from "../ledger/append-entry";
import { viewKey } from "./view-key";

export function revokeKey(app: App, actor: Actor, id: string): Promise<Key> {
  return app.transaction(async (tx) => {
    const found = await tx.prisma.apiKey.findUnique({ where: { id } });
    if (!found) throw new ParaafError("not_found", `There is no key ${id}.`);
    if (found.revokedAt !== null) return viewKey(found);
    const row = await tx.prisma.apiKey.update({ where: { id }, data: { revokedAt: tx.now } });
    await appendEntry(tx, { kind: "key.revoked", subject: id, record: { actor, row } });
    return viewKey(row);
  });
}
