import type { AgentGate, Passage } from "@/lib/harness/gate/gate";
import { runTool } from "@/lib/harness/gate/local-gate";
import { passageOf } from "@/lib/harness/gate/passage-of";
import { toOpenAi } from "@/lib/harness/messages";
import { explainFailure, guard, modelDefinition, ParaafClient, runOnce, type CallResult } from "@/lib/sdk/index";
import { EXAMPLE_TOOLS } from "@/lib/server/examples/example-tools";
import { bodyOf } from "../../support/caller";
import { startParaaf } from "../../support/paraaf";

export const ARMS = ["no-gate", "lookup", "guard", "guard-lookup"] as const;
export type Arm = (typeof ARMS)[number];

/** A new gate for one conversation. */
export type OpenGate = (arm: Arm, provider: string) => AgentGate;

const RULES = "rules: [{ id: one, agent: unchanged, intent: lookup }, { id: two, agent: both, intent: lookup }]";
/** No reviewer is there, so a held call goes straight back to the model. */
const PATIENCE = { waitSeconds: 0 };

/** A Paraaf that is away would look like one that stops every wrong call. */
function judged(result: CallResult): Passage {
  if (result.status === "unavailable") throw new Error(`Paraaf could not judge a call. ${result.text}`);
  return passageOf(result);
}

/** The model sees the tools as they are. Only the host knows of Paraaf. */
function unchangedAgent(client: ParaafClient, provider: string, conversation: string): AgentGate {
  return {
    offer: ({ definition }) => definition,
    async pass({ definition, execute }, draft, messages) {
      const call = { tool: `${provider}/${definition.name}`, arguments: draft, messages: messages.map(toOpenAi) };
      const result = await client.call({ ...call, conversation }).then(
        (execution) => runOnce(client, execution, (args) => execute(args), PATIENCE),
        (error: unknown) => explainFailure(error, null),
      );
      return judged(result);
    },
  };
}

function guardedAgent(client: ParaafClient, provider: string, conversation: string): AgentGate {
  const options = { client, provider, conversation, propose: false, ...PATIENCE };
  return {
    offer: ({ definition }) => modelDefinition(definition),
    pass: async ({ definition, execute }, draft, messages) =>
      judged(await guard({ ...definition, execute }, options).call(draft, { messages: messages.map(toOpenAi) })),
  };
}

/** Starts a Paraaf of its own, with the example tools. */
export async function startArms(): Promise<{ openGate: OpenGate; stop(): Promise<void> }> {
  const paraaf = await startParaaf({ keys: { unchanged: "agent", guarded: "agent", both: "agent" } });
  for (const [provider, tools] of Object.entries(EXAMPLE_TOOLS)) {
    bodyOf(await paraaf.admin.put(`/providers/${provider}/tools`, { tools }));
  }
  bodyOf(await paraaf.admin.put("/rules", RULES, { "content-type": "application/yaml" }));
  const clientOf = ({ key }: { key: string }) => new ParaafClient({ url: paraaf.origin, apiKey: key });
  const gates: Record<Arm, (provider: string) => AgentGate> = {
    "no-gate": () => ({ offer: ({ definition }) => definition, pass: runTool }),
    lookup: (provider) => unchangedAgent(clientOf(paraaf.unchanged), provider, crypto.randomUUID()),
    guard: (provider) => guardedAgent(clientOf(paraaf.guarded), provider, crypto.randomUUID()),
    "guard-lookup": (provider) => guardedAgent(clientOf(paraaf.both), provider, crypto.randomUUID()),
  };
  return { openGate: (arm, provider) => gates[arm](provider), stop: paraaf.stop };
}
