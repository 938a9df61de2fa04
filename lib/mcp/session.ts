import type { Client } from "@modelcontextprotocol/client";
import {
  isInputRequiredResult,
  Server,
  type Notification,
  type ProtocolEra,
  type ServerCapabilities,
} from "@modelcontextprotocol/server";
import type { JsonObject } from "@/lib/contract/json";
import { version } from "@/package.json";
import { AcceptedTools } from "./accepted-tools";
import { CallGate } from "./calls/call-gate";
import { offeredTool } from "./calls/tool-result";
import { callerOf } from "./caller";
import type { GatewaySettings } from "./settings";
import { closeUpstream, connectUpstream } from "./upstream/connect-upstream";
import { relay, RELAYED_NOTIFICATIONS } from "./upstream/relay";

/** The side of a session that faces its client. */
export interface Front {
  notify: (notification: Notification) => Promise<void> | void;
  /** Aborts the client's open requests. */
  close: () => Promise<void>;
}

/** `newServer` may be called for each request: the state is the session's. `leave` says that the client has gone. */
export type Serve<F extends Front> = (newServer: (era: ProtocolEra) => Server, leave: () => void) => F | Promise<F>;

export interface Session<F extends Front> {
  front: F;
  /** Settles once all is cleaned up, with the side that ended it. */
  ended: Promise<"client" | "upstream">;
  close: () => Promise<unknown>;
}

function capabilitiesFor(era: ProtocolEra, upstream: Client): ServerCapabilities {
  const { resources, prompts, completions, logging } = upstream.getServerCapabilities() ?? {};
  const shared = { tools: { listChanged: true }, prompts, completions };
  // 2026-07-28 has no request that sets a log level or subscribes to a resource, so there is none to relay.
  if (era === "legacy" && upstream.getProtocolEra() === "legacy") return { ...shared, resources, logging };
  return { ...shared, resources: resources && { listChanged: resources.listChanged } };
}

/** Joins one conversation to an upstream connection of its own, so that conversations share no state. */
export async function openSession<F extends Front>(settings: GatewaySettings, serve: Serve<F>): Promise<Session<F>> {
  const upstream = await connectUpstream(settings.upstream, settings.log);
  let leave = (): void => {};
  const leaving = new Promise<"client" | "upstream">((resolve) => {
    leave = () => resolve("client");
    upstream.onclose = () => resolve("upstream");
  });

  let hasListed = false;
  const tools = new AcceptedTools(upstream, settings, () => {
    if (hasListed) notify({ method: "notifications/tools/list_changed" }).catch(() => {});
  });
  const gate = new CallGate(settings, upstream, tools);
  const refresh = (): void => void tools.refresh().catch(() => {});
  upstream.setNotificationHandler("notifications/tools/list_changed", refresh);
  refresh();

  function newServer(era: ProtocolEra): Server {
    // The upstream's `instructions` stay behind: they speak to the model, and no admin has accepted them.
    const capabilities = capabilitiesFor(era, upstream);
    const server = new Server({ name: `paraaf-${settings.provider}`, version }, { capabilities });
    server.onerror = (error) => settings.log(`The client: ${error.message}`);
    server.setRequestHandler("tools/list", async () => ({
      tools: (await tools.list().finally(() => (hasListed = true))).map(offeredTool),
    }));
    server.setRequestHandler("tools/call", async ({ params: { name, arguments: draft = {} } }, { mcpReq }) => {
      const result = await gate.call(name, draft as JsonObject, callerOf(era, server, mcpReq));
      return isInputRequiredResult(result) ? result : server.projectCallToolResult(result, tools.outputSchemaOf(name));
    });
    server.removeRequestHandler("logging/setLevel");
    server.fallbackRequestHandler = (request, { mcpReq }) => relay(upstream, request, mcpReq);
    return server;
  }

  const front = await serve(newServer, leave);
  async function notify({ method, params }: Notification): Promise<void> {
    await front.notify({ method, params });
  }
  upstream.fallbackNotificationHandler = async (notification) => {
    if (RELAYED_NOTIFICATIONS.has(notification.method)) await notify(notification).catch(() => {});
  };

  const ended = leaving.then(async (side) => {
    tools.close();
    await front.close();
    await gate.close();
    await closeUpstream(upstream);
    return side;
  });
  const close = (): Promise<unknown> => {
    leave();
    return ended;
  };
  return { front, ended, close };
}
