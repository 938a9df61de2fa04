import type { JsonObject } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import type { EarlierValue } from "@/lib/core/case";
import { findTagged } from "../db/hot-path";
import type { Transaction } from "../db/write-queue";
import type { Identity } from "./record-change";
import { tagFor } from "./tags";

/** The draft's values that already ran in this conversation, each with the first execution that held it. */
export async function findEarlierValues(
  tx: Transaction,
  identity: Identity,
  draft: JsonObject,
): Promise<EarlierValue[]> {
  if (identity.conversation === null) return [];
  const leaves = leavesOf(draft).map((leaf) => ({ ...leaf, tag: tagFor.ran(identity, leaf.pointer, leaf.value) }));
  const tagged = await findTagged(
    tx.sql,
    leaves.map(({ tag }) => tag),
  );
  const firstByTag = new Map(tagged.toReversed().map(({ tag, id }) => [tag, id]));
  return leaves.flatMap(({ pointer, value, tag }) => {
    const execution = firstByTag.get(tag);
    return execution === undefined ? [] : [{ execution, slot: pointer, value }];
  });
}
