import type { Checkpoint } from "@/lib/contract/ledger";
import type { ChainTotals } from "@/lib/server/ledger/check-chain";
import { bearsSignature } from "@/lib/server/ledger/head";
import { Mismatch } from "@/lib/server/ledger/mismatch";
import { createVerifier, type PublicKeys } from "@/lib/server/signing/signer";
import { InputError } from "../check/input-error";
import { printable } from "../check/printable";
import { withApp } from "../with-app";
import { counted } from "./counted";
import { readCheckpointFile, readKeysFile, withText } from "./read-files";
import { verifyBundle } from "./verify-bundle";

export interface VerifyOptions {
  jwks?: string;
  since?: string;
}

/** A checkpoint from before a leak is just what shows a rewrite, so one of a revoked key is still compared. */
async function requireSigned({ keys, revoked = [] }: PublicKeys, since?: Checkpoint): Promise<void> {
  if (!since || (await bearsSignature(createVerifier({ keys }), since))) return;
  if (!(await bearsSignature(createVerifier({ keys: revoked }), since))) {
    throw new Mismatch("The checkpoint is not signed by this ledger's keys: it was changed, or is of another ledger.");
  }
  console.error("paraaf: The checkpoint's key was revoked. Rely on it only if you have kept it since before the leak.");
}

async function verifyFile(file: string, jwks?: string, since?: Checkpoint): Promise<ChainTotals> {
  if (jwks === undefined) {
    throw new InputError("A bundle needs --jwks FILE: the public keys, as `paraaf audit jwks` prints them.");
  }
  const keys = await readKeysFile(jwks);
  await requireSigned(keys, since);
  return withText(file, (text) => verifyBundle(text, createVerifier(keys), since));
}

async function verifyDatabase(jwks?: string, since?: Checkpoint): Promise<ChainTotals> {
  if (jwks !== undefined) throw new InputError("--jwks is for a bundle. Name the bundle's file too.");
  const { verifyLedger } = await import("@/lib/server/ledger/verify-ledger");
  return withApp(async (app) => {
    await requireSigned(app.signer.jwks, since);
    const totals = await verifyLedger(app, { since });
    if (totals.entries === 0)
      console.error("The ledger is empty. If it should not be, check PARAAF_DATA_DIR and DATABASE_URL.");
    return totals;
  });
}

/** Gives the exit code: 1 for a ledger that does not verify, 2 for a file that cannot be read. */
export async function verify(file: string | undefined, options: VerifyOptions): Promise<number> {
  try {
    const since = options.since === undefined ? undefined : await readCheckpointFile(options.since);
    const {
      entries,
      erased,
      withheld = 0,
    } = await (file === undefined ? verifyDatabase(options.jwks, since) : verifyFile(file, options.jwks, since));
    const blanks = erased > 0 ? `, ${counted(erased, "record")} erased` : "";
    const secrets = withheld > 0 ? `, ${counted(withheld, "record")} withheld for holding a secret` : "";
    console.log(
      `The ${file === undefined ? "ledger" : "bundle"} verifies: ${counted(entries, "entry", "entries")}${blanks}${secrets}.`,
    );
    if (since) console.log(`The checkpoint, at entry ${since.seq}, is part of the chain.`);
    return 0;
  } catch (error) {
    if (!(error instanceof Mismatch || error instanceof InputError)) throw error;
    console.error(`paraaf: ${printable(error.message)}`);
    return error instanceof Mismatch ? 1 : 2;
  }
}
