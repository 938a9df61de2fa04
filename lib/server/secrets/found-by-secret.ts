import type { Mask } from "@/lib/core/secrets/mask";
import type { Store } from "../db/connection";
import { readMasks } from "./read-masks";
import { secretSettingsOf } from "./secrecy";

function holdsSecret(mask: Mask, query: string): boolean {
  return [query, ...(Number.isNaN(Number(query)) ? [] : [String(Number(query))])].some(
    (text) => mask.text(text) !== text,
  );
}

/** Limits count by the same tags that a search reads, so a secret has one. What it finds is taken out here. */
export async function notFoundBySecret(store: Store, query: string, seqs: number[]): Promise<number[]> {
  if (!(await secretSettingsOf(store))) return seqs;
  const rows = await store.prisma.execution.findMany({ where: { seq: { in: seqs } }, select: { seq: true, id: true } });
  const masks = await readMasks(
    store,
    rows.map(({ id }) => id),
  );
  const maskBySeq = new Map(rows.map(({ seq, id }) => [seq, masks.get(id)?.mask]));
  return seqs.filter((seq) => {
    const mask = maskBySeq.get(seq);
    return !mask || !holdsSecret(mask, query);
  });
}
