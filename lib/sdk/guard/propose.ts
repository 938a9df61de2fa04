import type { ToolDefinition, ToolImport } from "@/lib/contract/tool";
import type { ParaafClient } from "../client/client";

interface Proposals {
  sent: Map<string, Promise<ToolImport>>;
  /** For each provider, the definitions that go out together at the end of this tick. */
  batches: Map<string, { tools: Map<string, ToolDefinition>; reply: Promise<ToolImport> }>;
}

const MAX_REMEMBERED = 5_000;
const byClient = new WeakMap<ParaafClient, Proposals>();

function addToBatch(
  client: ParaafClient,
  { batches }: Proposals,
  provider: string,
  tool: ToolDefinition,
): Promise<ToolImport> {
  let batch = batches.get(provider);
  if (!batch || batch.tools.has(tool.name)) {
    const tools = new Map<string, ToolDefinition>();
    const reply = Promise.resolve().then(() => {
      batches.delete(provider);
      return client.proposeTools(provider, [...tools.values()]);
    });
    batch = { tools, reply };
    batches.set(provider, batch);
  }
  batch.tools.set(tool.name, tool);
  return batch.reply;
}

/** Proposes each definition once for each client, so that guards can be made anew for every request. */
export function propose(client: ParaafClient, provider: string, tool: ToolDefinition): Promise<ToolImport> {
  const proposals: Proposals = byClient.get(client) ?? { sent: new Map(), batches: new Map() };
  byClient.set(client, proposals);
  const key = JSON.stringify([provider, tool]);
  let reply = proposals.sent.get(key);
  if (!reply) {
    if (proposals.sent.size >= MAX_REMEMBERED) proposals.sent.clear();
    reply = addToBatch(client, proposals, provider, tool);
    reply.catch(() => proposals.sent.delete(key));
    proposals.sent.set(key, reply);
  }
  return reply;
}
