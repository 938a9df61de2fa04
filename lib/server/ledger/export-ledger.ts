import { setImmediate as nextTurn } from "node:timers/promises";
import type { App } from "../app";
import { entriesWithSecrets } from "../secrets/entries-with-secrets";
import { BUNDLE_HEADER } from "./bundle";
import { checkpointOf } from "./head";
import { readChain } from "./read-chain";

function line(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

/** The ledger as it stands, faults and all. The head comes last, so a bundle that was cut off never verifies. */
export async function* exportLedger(app: App, { withSecrets = false } = {}): AsyncGenerator<string> {
  yield line(BUNDLE_HEADER);
  for await (const part of readChain(app.db)) {
    if (!Array.isArray(part)) return yield line({ head: await checkpointOf(app.signer, part) });
    const withheld = withSecrets ? new Set() : await entriesWithSecrets(app.db, part);
    // A seal means nothing without the key file. With the salt, a guess could be tested against the hash.
    for (const { seal, ...entry } of part) {
      yield line(withheld.has(entry.seq) ? { ...entry, salt: null, content: null, withheld: true } : entry);
    }
    await nextTurn();
  }
}
