import type { Actor } from "@/lib/contract/history";
import type { Json } from "@/lib/contract/json";
import type { ToolDefinition, ToolImport } from "@/lib/contract/tool";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { newId } from "../hashing";
import { appendEntry } from "../ledger/append-entry";
import { isInForce } from "./accept-tools";
import { readToolList } from "./read-tool-list";
import { settingsOf } from "./settings";

/** A changed proposal gets a new id, so that an admin can only ever accept the text that they saw. */
async function storeProposals(tx: Transaction, actor: Actor, provider: string, tools: ToolDefinition[]): Promise<void> {
  const waiting = new Set(
    (await tx.prisma.proposal.findMany({ where: { provider } })).map(({ definition }) => definition),
  );
  const proposals = tools
    .map((tool) => ({ id: newId("pro"), provider, name: tool.name, definition: JSON.stringify(tool) }))
    .filter(({ definition }) => !waiting.has(definition))
    .map((proposal) => ({ ...proposal, proposedAt: tx.now, proposedBy: actor.name }));
  if (proposals.length === 0) return;
  await tx.prisma.proposal.deleteMany({ where: { provider, name: { in: proposals.map(({ name }) => name) } } });
  await tx.prisma.proposal.createMany({ data: proposals });
  await appendEntry(tx, { kind: "tools.proposed", subject: provider, record: { actor, proposals } });
}

export function proposeTools(app: App, actor: Actor, provider: string, body: Json): Promise<ToolImport> {
  const { tools, invalid } = readToolList(body);
  return app.transaction(async (tx) => {
    const settings = await settingsOf(tx);
    const accepted = tools.filter((tool) => isInForce(settings, provider, tool));
    const proposed = tools.filter((tool) => !accepted.includes(tool));
    await storeProposals(tx, actor, provider, proposed);
    return { accepted: accepted.map(({ name }) => name), proposed: proposed.map(({ name }) => name), invalid };
  });
}
