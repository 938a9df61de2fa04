import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  ToolListChangedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { JsonObject } from "@/lib/contract/json";
import { version } from "@/package.json";
import { AcceptedTools } from "./accepted-tools";
import { CallGate } from "./calls/call-gate";
import { offeredTool } from "./calls/tool-result";
import type { GatewaySettings } from "./settings";
import { closeUpstream, connectUpstream } from "./upstream/connect-upstream";
import { relay, RELAYED_NOTIFICATIONS } from "./upstream/relay";

export interface Session {
  /** Settles once all is cleaned up, with the side that ended it. */
  ended: Promise<"client" | "upstream">;
  close: () => Promise<unknown>;
}

/** Joins one client to an upstream connection of its own, so that clients share no state and no conversation. */
export async function openSession(settings: GatewaySettings, transport: Transport): Promise<Session> {
  const upstream = await connectUpstream(settings.upstream, settings.log);
  const { resources, prompts, completions, logging } = upstream.getServerCapabilities() ?? {};
  const capabilities = { tools: { listChanged: true }, resources, prompts, completions, logging };
  // The upstream's `instructions` stay behind: they speak to the model, and no admin has accepted them.
  const server = new Server({ name: `paraaf-${settings.provider}`, version }, { capabilities });
  server.onerror = (error) => settings.log(`The client: ${error.message}`);

  let hasListed = false;
  const tools = new AcceptedTools(upstream, settings, () => {
    if (hasListed) server.sendToolListChanged().catch(() => {});
  });
  const gate = new CallGate(settings, upstream, tools);
  const refresh = (): void => void tools.refresh().catch(() => {});
  upstream.setNotificationHandler(ToolListChangedNotificationSchema, refresh);
  refresh();

  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: (await tools.list().finally(() => (hasListed = true))).map(offeredTool),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, incoming) => {
    const modes = server.getClientCapabilities()?.elicitation;
    return gate.call(params.name, (params.arguments ?? {}) as JsonObject, incoming, modes);
  });
  server.removeRequestHandler("logging/setLevel");
  server.fallbackRequestHandler = (request, incoming) => relay(upstream, request, incoming);
  upstream.fallbackNotificationHandler = async ({ method, params }) => {
    if (RELAYED_NOTIFICATIONS.has(method)) await server.notification({ method, params });
  };

  const ended = new Promise<"client" | "upstream">((resolve) => {
    server.onclose = () => resolve("client");
    upstream.onclose = () => resolve("upstream");
  }).then(async (side) => {
    tools.close();
    await server.close();
    await gate.close();
    await closeUpstream(upstream);
    return side;
  });
  await server.connect(transport);
  return { ended, close: () => server.close().then(() => ended) };
}
