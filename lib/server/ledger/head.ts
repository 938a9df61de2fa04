import { ParaafError } from "@/lib/contract/errors";
import type { HeadRow } from "../db/rows";
import type { Signer } from "../signing/signer";

export async function signHead(signer: Signer, head: HeadRow): Promise<HeadRow> {
  return { ...head, signature: await signer.sign("paraaf-head+jwt", { seq: head.seq, hash: head.hash }) };
}

export async function isSigned(signer: Pick<Signer, "verify">, head: HeadRow): Promise<boolean> {
  if (head.seq === 0) return head.hash === "";
  const signed = await signer.verify("paraaf-head+jwt", head.signature ?? "");
  return signed?.seq === head.seq && signed.hash === head.hash;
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
