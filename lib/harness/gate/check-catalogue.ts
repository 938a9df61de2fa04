import { sameJson } from "@/lib/contract/json";
import type { ToolDefinition } from "@/lib/contract/tool";
import { messageOf } from "@/lib/sdk/client/request-error";
import type { ParaafClient } from "@/lib/sdk/index";
import { SetupError } from "../setup-error";

export interface Server {
  client: ParaafClient;
  provider: string;
  /** What an admin must do when a tool or a rule is missing. */
  cure: string;
}

export function unusable({ client }: Server, why: string): SetupError {
  return new SetupError(`The run stops, because no call can be checked at ${client.url}. ${why}`);
}

/** Before the first model call, so that a missing import costs none. */
export async function checkCatalogue(server: Server, definitions: readonly ToolDefinition[]): Promise<void> {
  const catalogue = await server.client.tools().catch((error: unknown) => {
    throw unusable(server, `${messageOf(error)} Check PARAAF_URL and PARAAF_API_KEY.`);
  });
  for (const { name, inputSchema, annotations } of definitions) {
    const accepted = catalogue.find((tool) => tool.provider === server.provider && tool.name === name);
    if (accepted && sameJson(accepted.inputSchema, inputSchema) && sameJson(accepted.annotations, annotations))
      continue;
    const fault = accepted ? "has another definition of" : "does not have";
    throw unusable(server, `Its catalogue ${fault} the tool ${server.provider}/${name}. ${server.cure}`);
  }
}
