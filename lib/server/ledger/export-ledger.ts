import { setImmediate as nextTurn } from "node:timers/promises";
import type { App } from "../app";
import { BUNDLE_HEADER } from "./bundle";
import { checkpointOf } from "./head";
import { readChain } from "./read-chain";

function line(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

/** The ledger as it stands, faults and all. The head comes last, so a bundle that was cut off never verifies. */
export async function* exportLedger(app: App): AsyncGenerator<string> {
  yield line(BUNDLE_HEADER);
  for await (const part of readChain(app.db)) {
    if (!Array.isArray(part)) return yield line({ head: await checkpointOf(app.signer, part) });
    // A seal means nothing without the key file.
    for (const { seal, ...entry } of part) yield line(entry);
    await nextTurn();
  }
}
