import { randomBytes } from "node:crypto";
import type { CreatedKey, NewKey } from "@/lib/contract/access";
import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import { newId, sha256 } from "../hashing";
import { appendEntry } from "../ledger/append-entry";
import { viewKey } from "./view-key";

/** Only the hash is stored. Keys may share a name, so that an agent's key can be replaced with no gap. */
export function createKey(app: App, actor: Actor, { name, role }: NewKey): Promise<CreatedKey> {
  const key = `prf_${randomBytes(24).toString("hex")}`;
  return app.transaction(async (tx) => {
    const data = { id: newId("key"), name, role, hash: sha256(key), hint: key.slice(0, 8), createdAt: tx.now };
    const row = await tx.prisma.apiKey.create({ data });
    await appendEntry(tx, { kind: "key.created", subject: row.id, record: { actor, row } });
    return { ...viewKey(row), key };
  });
}
