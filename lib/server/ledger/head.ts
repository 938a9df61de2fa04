import { ParaafError } from "@/lib/contract/errors";
import type { Checkpoint } from "@/lib/contract/ledger";
import type { HeadRow } from "../db/rows";
import type { Signer, Verifier } from "../signing/signer";

export async function signHead(signer: Signer, head: HeadRow): Promise<HeadRow> {
  return { ...head, signature: await signer.sign("paraaf-head+jwt", { seq: head.seq, hash: head.hash }) };
}

export async function bearsSignature(verifier: Verifier, head: Checkpoint): Promise<boolean> {
  const signed = await verifier.verify("paraaf-head+jwt", head.signature);
  return signed?.seq === head.seq && signed.hash === head.hash;
}

/** The head of an empty ledger comes from a migration, which has no key. */
export async function isSigned(verifier: Verifier, head: HeadRow): Promise<boolean> {
  return head.seq === 0 ? head.hash === "" : bearsSignature(verifier, { ...head, signature: head.signature ?? "" });
}

/** An empty ledger's head is signed here, so that no checkpoint or bundle is ever accepted without a signature. */
export async function checkpointOf(signer: Signer, head: HeadRow): Promise<Checkpoint> {
  const { seq, hash, signature } = head.seq === 0 ? await signHead(signer, { ...head, hash: "" }) : head;
  return { seq, hash, signature: signature ?? "" };
}

/** Building on a head that someone else wrote would sign their changes for them, so that is refused. */
export async function trustHead(signer: Signer, head: HeadRow | undefined, trusted: HeadRow | null): Promise<HeadRow> {
  if (head && ((head.hash === trusted?.hash && head.seq === trusted.seq) || (await isSigned(signer, head))))
    return head;
  throw new ParaafError(
    "ledger_broken",
    "The ledger's head is not signed by this server's key, so nothing can be recorded. Check PARAAF_KEY_FILE, and run `paraaf audit verify`.",
  );
}
