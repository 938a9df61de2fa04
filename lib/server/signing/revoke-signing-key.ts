import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import { appendEntry } from "../ledger/append-entry";
import { loadKeyFile, mergeKeyFiles, publicKeySchema, replaceKeyFile, type KeyFile } from "./key-file";
import { rotateSigningKey } from "./rotate-signing-key";

/**
 * What the key signed no longer verifies. It leaves the file last, once another key has signed the ledger's head: so
 * the ledger verifies wherever this is cut off, and it can be run again. Gives the id of the key that signs now.
 */
export async function revokeSigningKey(app: App, actor: Actor, kid: string): Promise<string> {
  const read = (): KeyFile => loadKeyFile(app.config.keyFile, { mayCreate: false });
  const { signingKeys, revokedKeys = [] } = read();
  if (revokedKeys.some((key) => key.kid === kid)) return signingKeys[0].kid;
  const leaked = signingKeys.find((key) => key.kid === kid);
  if (!leaked) {
    const known = signingKeys.map((key) => key.kid).join(", ");
    throw new ParaafError("not_found", `There is no signing key ${kid}. The keys are, newest first: ${known}.`);
  }

  if (leaked === signingKeys[0]) await rotateSigningKey(app, actor);
  const record = { actor, publicKey: leaked.x };
  await app.transaction((tx) => appendEntry(tx, { kind: "signing-key.revoked", subject: kid, record }));
  // Under the ledger's lock, as a rotation is, so that neither undoes the other.
  return app.transaction(async () => {
    const keys = read();
    const left = mergeKeyFiles(keys, { ...keys, revokedKeys: [publicKeySchema.parse(leaked)] });
    replaceKeyFile(app.config.keyFile, left);
    return left.signingKeys[0].kid;
  });
}
