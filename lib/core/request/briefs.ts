import type { Block } from "@/lib/contract/conversation";
import type { Facts } from "../facts";

export const BRIEF = "brief";

/** In a delegated call the user's role holds another agent's brief, which is no source and no request. */
export function withBriefsMarked<Blocks extends readonly Block[]>(
  blocks: Blocks,
  facts: Pick<Facts, "delegated"> | undefined,
): Blocks | Block[] {
  if (!facts?.delegated) return blocks;
  return blocks.map((block) => (block.kind === "user" ? { ...block, kind: "other", label: BRIEF } : block));
}
