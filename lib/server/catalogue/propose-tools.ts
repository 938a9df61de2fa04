import type { Actor } from "@/lib/contract/history";
import type { Json } from "@/lib/contract/json";
import type { ToolDefinition, ToolImport } from "@/lib/contract/tool";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { newId } from "../hashing";
import { appendEntry, appendSettingsEntry } from "../ledger/append-entry";
import { isInForce } from "./accept-tools";
import { readToolList } from "./read-tool-list";
import { settingsOf } from "./settings";
import { declaresSecrets } from "@/lib/core/secrets/secret-places";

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
  // A new tool's first call is blocked and stored before anyone accepts it, so its secrets count from now on.
  const append = tools.some(declaresSecrets) ? appendSettingsEntry : appendEntry;
  await append(tx, { kind: "tools.proposed", subject: provider, record: { actor, proposals } });
}

/** Only the agent's own: another agent of the same provider may still want what it has proposed. */
async function withdrawProposals(
  tx: Transaction,
  actor: Actor,
  provider: string,
  isTakenBack: (name: string) => boolean,
): Promise<void> {
  const own = await tx.prisma.proposal.findMany({
    where: { provider, proposedBy: actor.name },
    select: { id: true, name: true },
  });
  const withdrawn = own.filter(({ name }) => isTakenBack(name));
  if (withdrawn.length === 0) return;
  for (const { id } of withdrawn) await tx.prisma.proposal.delete({ where: { id } });
  await appendEntry(tx, { kind: "tools.withdrawn", subject: provider, record: { actor, withdrawn } });
}

/** A list may be a part of the agent's tools, so a tool that it lacks is taken back only if it is `complete`. */
export function proposeTools(
  app: App,
  actor: Actor,
  provider: string,
  body: Json,
  { complete = false } = {},
): Promise<ToolImport> {
  const { tools, invalid } = readToolList(body);
  return app.transaction(async (tx) => {
    const settings = await settingsOf(tx);
    const accepted = tools.filter((tool) => isInForce(settings, provider, tool));
    const proposed = tools.filter((tool) => !accepted.includes(tool));
    await storeProposals(tx, actor, provider, proposed);
    const listed = new Set([...tools, ...invalid].map(({ name }) => name));
    const wanted = new Set(proposed.map(({ name }) => name));
    await withdrawProposals(tx, actor, provider, (name) => !wanted.has(name) && (complete || listed.has(name)));
    return { accepted: accepted.map(({ name }) => name), proposed: proposed.map(({ name }) => name), invalid };
  });
}
