import type { ProposalIds } from "@/lib/contract/catalogue";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { App } from "../app";
import type { Prisma } from "../db/rows";
import type { Transaction } from "../db/write-queue";
import { callsOf, rejudgeOpenExecutions } from "../executions/rejudge-open-executions";
import { appendEntry } from "../ledger/append-entry";
import { acceptTools } from "./accept-tools";

type ProposalRow = Prisma.ProposalGetPayload<object>;

/** Removes them from the waiting list, all or none, and gives them by provider. */
async function takeProposals(tx: Transaction, ids: string[]): Promise<Map<string, ProposalRow[]>> {
  const waiting = new Map((await tx.prisma.proposal.findMany()).map((row) => [row.id, row]));
  const byProvider = new Map<string, ProposalRow[]>();
  for (const id of new Set(ids)) {
    const row = waiting.get(id);
    if (!row) {
      const detail = `The proposal ${id} does not wait: it was decided, or the agent has changed it or taken it back.`;
      throw new ParaafError("stale", `${detail} Nothing was changed. List the proposals again.`);
    }
    byProvider.set(row.provider, [...(byProvider.get(row.provider) ?? []), row]);
    await tx.prisma.proposal.delete({ where: { id } });
  }
  return byProvider;
}

export async function acceptProposals(app: App, actor: Actor, { ids }: ProposalIds): Promise<ProposalIds> {
  const reaches = await app.transaction(async (tx) => {
    const changed = [];
    for (const [provider, rows] of await takeProposals(tx, ids)) {
      const accept = rows.map(({ definition }) => JSON.parse(definition) as ToolDefinition);
      changed.push(callsOf(provider, await acceptTools(tx, actor, { provider, accept, remove: [] })));
    }
    return changed;
  });
  for (const reach of reaches) await rejudgeOpenExecutions(app, actor, reach);
  return { ids };
}

export function declineProposals(app: App, actor: Actor, { ids }: ProposalIds): Promise<ProposalIds> {
  return app.transaction(async (tx) => {
    for (const [provider, rows] of await takeProposals(tx, ids)) {
      const declined = rows.map(({ id, name }) => ({ id, name }));
      await appendEntry(tx, { kind: "tools.declined", subject: provider, record: { actor, declined } });
    }
    return { ids };
  });
}
