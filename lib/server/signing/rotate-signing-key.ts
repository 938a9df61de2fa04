import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import { appendEntry } from "../ledger/append-entry";
import { loadKeyFile, newSigningKey, replaceKeyFile } from "./key-file";

/** The new key signs from now on. The old ones stay published, so what they signed still verifies. Gives its id. */
export function rotateSigningKey(app: App, actor: Actor): Promise<string> {
  return app.transaction(async (tx) => {
    const keys = loadKeyFile(app.config.keyFile, { mayCreate: false });
    const key = newSigningKey();
    await appendEntry(tx, { kind: "signing-key.rotated", subject: key.kid, record: { actor, publicKey: key.x } });
    replaceKeyFile(app.config.keyFile, { ...keys, signingKeys: [key, ...keys.signingKeys] });
    return key.kid;
  });
}
