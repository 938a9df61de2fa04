import type { JsonObject } from "@/lib/contract/json";
import { hasCode, messageOf } from "@/lib/sdk/client/request-error";
import { explainFailure, ParaafRequestError, runOnce, type Execution } from "@/lib/sdk/index";
import { toOpenAi, type Message } from "../messages";
import { unusable, type Server } from "./check-catalogue";
import { notRun, refusal, type AgentTool, type AgentGate, type Passage } from "./gate";

/** Leaves nothing in the queue. If a person ended the call in between, that is as good. */
export async function cancelIfOpen({ client }: Server, { id, status }: Execution): Promise<void> {
  if (status !== "pending" && status !== "cleared") return;
  await client.cancel(id).catch((error: unknown) => {
    if (!hasCode(error, "not_pending")) throw error;
  });
}

/** An agent cannot read the rules, but a judgement names those that applied. Without them, anything might clear. */
async function checkRules(server: Server, tool: AgentTool, execution: Execution): Promise<void> {
  const applied = (await server.client.history(execution.id)).judgements.at(-1)?.rules ?? [];
  const missing = tool.rules?.filter((id) => !applied.includes(id)) ?? [];
  if (missing.length === 0) return;
  await cancelIfOpen(server, execution);
  throw unusable(server, `Its rules lack ${missing.join(", ")}. ${server.cure}`);
}

/** Each call is an execution in Paraaf, and none waits for a person. Make one for each run. */
export function serverGate(server: Server): AgentGate {
  const { client, provider } = server;
  const conversation = `${provider}-${crypto.randomUUID()}`;

  async function submitAndRun(tool: AgentTool, draft: JsonObject, messages: readonly Message[]): Promise<Passage> {
    const submitted = await client.call({
      tool: `${provider}/${tool.definition.name}`,
      arguments: draft,
      messages: messages.map(toOpenAi),
      state: tool.state?.(draft),
      conversation,
    });
    await checkRules(server, tool, submitted);

    const result = await runOnce(client, submitted, (args) => tool.execute(args), { waitSeconds: 0 });
    if (result.kind !== "not_run") return { status: result.status, text: result.text, url: submitted.url };
    if (result.status === "unavailable") throw unusable(server, result.output.error);
    const execution = result.execution ?? submitted;
    await cancelIfOpen(server, execution);
    const isVerdict = result.status === "pending" || result.status === "blocked";
    const passage = isVerdict ? refusal(tool, draft, execution.slots) : notRun("blocked", result.output.error);
    return { ...passage, url: submitted.url };
  }

  return {
    offer: ({ definition }) => definition,
    pass: (tool, draft, messages) =>
      submitAndRun(tool, draft, messages).catch((error: unknown) => {
        if (!(error instanceof ParaafRequestError)) throw error;
        if (explainFailure(error, null).status === "invalid") return notRun("invalid", error.message);
        throw unusable(server, messageOf(error));
      }),
  };
}
