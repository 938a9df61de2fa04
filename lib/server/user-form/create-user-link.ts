import { randomBytes } from "node:crypto";
import type { Actor } from "@/lib/contract/history";
import type { UserLink } from "@/lib/contract/user-form";
import type { App } from "../app";
import { loadForChange } from "../executions/load-execution";
import { isOpenAt, notPending } from "../executions/stored";
import { newId, sha256 } from "../hashing";
import { actorOf, appendEntry } from "../ledger/append-entry";

/** Only the token's hash is stored. It follows the #, which a browser sends to no server and so to no log. */
export function createUserLink(app: App, agent: Actor, executionId: string): Promise<UserLink> {
  const token = `prl_${randomBytes(24).toString("base64url")}`;
  return app.transaction(async (tx) => {
    const { row: execution } = await loadForChange(tx, agent, executionId);
    const { expiresAt } = execution;
    if (expiresAt === null || !isOpenAt(execution, tx.now)) throw notPending(execution, tx.now, "shown to the user");
    await tx.prisma.userLink.create({ data: { hash: sha256(token), executionId } });
    const record = { actor: actorOf(agent), execution: executionId };
    await appendEntry(tx, { kind: "link.created", subject: newId("lnk"), record });
    return { url: `${app.config.url}/confirm#${token}`, expiresAt };
  });
}
