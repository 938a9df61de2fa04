import { searchKeys } from "@/lib/contract/search-keys";
import type { Store } from "../db/connection";
import { readMasks, type CallMask } from "./read-masks";
import { secretSettingsOf } from "./secrecy";

/** A search takes more spellings for the same value than a mask does. */
function holdsSecret({ mask, secrets }: CallMask, query: string): boolean {
  const keys = searchKeys(query);
  if (secrets.some((secret) => keys.includes(searchKeys(String(secret))[0]))) return true;
  return mask !== null && [query, ...keys].some((text) => mask.text(text) !== text);
}

/** Limits count by the same tags that a search reads, so a secret has one. What it finds is taken out here. */
export async function notFoundBySecret(store: Store, query: string, seqs: number[]): Promise<number[]> {
  if (!(await secretSettingsOf(store))) return seqs;
  const rows = await store.prisma.execution.findMany({ where: { seq: { in: seqs } }, select: { seq: true, id: true } });
  const masks = await readMasks(
    store,
    rows.map(({ id }) => id),
  );
  const maskBySeq = new Map(rows.map(({ seq, id }) => [seq, masks.get(id)]));
  return seqs.filter((seq) => {
    const mask = maskBySeq.get(seq);
    return !mask || !holdsSecret(mask, query);
  });
}
