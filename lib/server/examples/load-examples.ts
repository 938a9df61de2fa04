import type { Examples } from "@/lib/contract/access";
import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import { replaceTools } from "../catalogue/replace-tools";
import { reviseExecution } from "../executions/revise-execution";
import { submitExecution } from "../executions/submit-execution";
import { createKey } from "../keys/create-key";
import { saveDirectPreset } from "../presets/save-preset";
import { createUserLink } from "../user-form/create-user-link";
import { CURL_CALL, EXAMPLE_CALLS, EXAMPLE_PRESET } from "./example-calls";
import { EXAMPLE_TOOLS } from "./example-tools";

/** Everything goes through the real use cases, so the examples are judged and recorded like any other call. */
async function load(app: App, actor: Actor): Promise<Examples> {
  for (const [provider, tools] of Object.entries(EXAMPLE_TOOLS)) await replaceTools(app, actor, provider, { tools });
  const { slot, user } = EXAMPLE_PRESET;
  const saved = await app.db.prisma.preset.count({
    where: { provider: "example-bank", slot: JSON.stringify(slot), user, withdrawnAt: null },
  });
  if (saved === 0) await saveDirectPreset(app, actor, EXAMPLE_PRESET);

  const executions: string[] = [];
  for (const { agent: name, submission, revision } of EXAMPLE_CALLS) {
    const agent: Actor = { type: "system", name };
    const { execution } = await submitExecution(app, agent, submission, null);
    if (revision && execution.status === "pending") await reviseExecution(app, agent, execution.id, revision);
    executions.push(execution.id);
  }

  // The first example waits for the plumber's account, which only the customer knows.
  const { url: userLink } = await createUserLink(app, actor, executions[0] ?? "");
  const { key } = await createKey(app, actor, { name: "my-agent", role: "agent" });
  const headers = `-H 'Authorization: Bearer ${key}' -H 'Content-Type: application/json'`;
  return {
    executions,
    userLink,
    curl: `curl -sS '${app.config.url}/api/v1/executions' ${headers} -d '${JSON.stringify(CURL_CALL)}'`,
  };
}

const loading = new Map<string, Promise<Examples>>();

/** Whoever asks again while their examples are being loaded gets the same ones. */
export function loadExamples(app: App, actor: Actor): Promise<Examples> {
  const caller = `${actor.type} ${actor.name}`;
  const examples = loading.get(caller) ?? load(app, actor).finally(() => loading.delete(caller));
  loading.set(caller, examples);
  return examples;
}
