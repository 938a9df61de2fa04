import { openApp } from "../app";
import type { Config } from "../config";
import { Mismatch } from "../ledger/mismatch";
import { verifyLedger } from "../ledger/verify-ledger";

/** Opens a copy as a server would. Gives the number of its entries, or throws what does not match. */
export async function verifyCopy(config: Config): Promise<number> {
  const app = await openApp(config);
  try {
    return (await verifyLedger(app)).entries;
  } catch (error) {
    throw error instanceof Mismatch ? new Error(`The copy does not verify. ${error.message}`) : error;
  } finally {
    await app.close();
  }
}
