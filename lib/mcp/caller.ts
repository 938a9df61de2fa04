import { getSupportedElicitationModes } from "@modelcontextprotocol/client";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type ProtocolEra,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";

/** The client's request, as a handler sees it. */
export type Incoming = ServerContext["mcpReq"];

/** The ways in which the client can ask its user. */
export type Modes = ReturnType<typeof getSupportedElicitationModes>;

export interface Caller {
  /** "modern" is 2026-07-28, and "legacy" is every version before it. */
  era: ProtocolEra;
  incoming: Incoming;
  modes: Modes;
}

/** An older client says once what it can do; a modern one says so in each request. */
export function callerOf(era: ProtocolEra, server: Server, incoming: Incoming): Caller {
  const envelope: { [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities } = incoming.envelope ?? {};
  const capabilities = era === "modern" ? envelope[CLIENT_CAPABILITIES_META_KEY] : server.getClientCapabilities();
  return { era, incoming, modes: getSupportedElicitationModes(capabilities?.elicitation) };
}
