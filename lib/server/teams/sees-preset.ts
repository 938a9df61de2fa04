import type { Caller } from "@/lib/contract/access";
import type { Preset } from "@/lib/contract/preset";
import type { Store } from "../db/connection";
import type { Prisma } from "../db/rows";
import { shareOf, visibleTo } from "./visibility";

/** A preset fills the calls of every agent, so it is for those who see all the calls of its tool and user so far. */
export async function seesPreset(
  store: Store,
  caller: Caller,
  { provider, tool, user }: Pick<Preset, "provider" | "tool" | "user">,
): Promise<boolean> {
  const share = (await shareOf(store, caller))?.({ provider, tool, user, agent: null }) ?? "all";
  if (share === "all") return true;
  const calls = { provider, tool, user: user ?? undefined };
  const exists = async (where: Prisma.ExecutionWhereInput): Promise<boolean> =>
    (await store.prisma.execution.findFirst({ where, select: { seq: true } })) !== null;
  const isAnyHidden = await exists({ ...calls, NOT: (await visibleTo(store, caller)) ?? undefined });
  return !isAnyHidden && (share === "some" || (await exists(calls)));
}
