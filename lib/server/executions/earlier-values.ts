import type { JsonObject } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import type { EarlierValue } from "@/lib/core/facts";
import type { Reader } from "../db/connection";
import { findTagged } from "../db/hot-path";
import type { Identity } from "./record-change";
import { tagFor } from "./tags";

/** The draft's values that already ran in this conversation, each with the first execution that held it. */
export async function findEarlierValues(
  { sql }: Reader,
  identity: Identity,
  draft: JsonObject,
): Promise<EarlierValue[]> {
  if (identity.conversation === null) return [];
  const leaves = leavesOf(draft).map((leaf) => ({ ...leaf, tag: tagFor.ran(identity, leaf.pointer, leaf.value) }));
  const tagged = await findTagged(
    sql,
    leaves.map(({ tag }) => tag),
  );
  const firstByTag = new Map(tagged.toReversed().map(({ tag, id }) => [tag, id]));
  return leaves.flatMap(({ pointer, value, tag }) => {
    const execution = firstByTag.get(tag);
    return execution === undefined ? [] : [{ execution, slot: pointer, value }];
  });
}
