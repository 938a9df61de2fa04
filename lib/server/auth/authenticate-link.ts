import type { LinkHolder } from "@/lib/contract/access";
import { endUserName } from "@/lib/contract/end-user";
import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";
import { sha256 } from "../hashing";
import { bearerOf } from "./authenticate";

/** A link whose call has ended still leads to it, so that its page can say so. Nothing can be read or done any more. */
export async function authenticateLink({ db }: App, authorization = ""): Promise<LinkHolder> {
  const link = await db.prisma.userLink.findUnique({ where: { hash: sha256(bearerOf(authorization)) } });
  const where = { id: link?.executionId };
  const execution = link && (await db.prisma.execution.findUnique({ where, select: { id: true, user: true } }));
  if (!execution) throw new ParaafError("unauthenticated", "This takes the token of a user link, as the bearer.");
  return { type: "user", name: endUserName(execution.user), execution: execution.id };
}
