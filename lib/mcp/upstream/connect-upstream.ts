import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { messageOf } from "@/lib/sdk/client/request-error";
import { version } from "@/package.json";

export type UpstreamAddress = { command: string; args: string[] } | { url: URL; headers: Record<string, string> };

/** With the agent's key, an upstream could forge the user's words, or claim a call. Windows ignores a name's case. */
function withoutOwnSettings(environment: NodeJS.ProcessEnv): Record<string, string> {
  const key = environment.PARAAF_API_KEY?.trim();
  return Object.fromEntries(
    Object.entries(environment).flatMap(([name, value]) =>
      value === undefined || /^PARAAF_/i.test(name) || value.trim() === key ? [] : [[name, value]],
    ),
  );
}

function transportFor(address: UpstreamAddress): Transport {
  if ("command" in address) return new StdioClientTransport({ ...address, env: withoutOwnSettings(process.env) });
  return new StreamableHTTPClientTransport(address.url, { requestInit: { headers: address.headers } });
}

/** It offers no elicitation, sampling or roots: what an upstream got that way would not have passed the gate. */
export async function connectUpstream(address: UpstreamAddress, log: (line: string) => void): Promise<Client> {
  const upstream = new Client({ name: "paraaf", version });
  try {
    await upstream.connect(transportFor(address));
  } catch (error) {
    await upstream.close();
    const name = "command" in address ? address.command : address.url.origin;
    const reason = messageOf((error instanceof Error && error.cause) || error);
    throw new Error(`The MCP server ${name} did not answer: ${reason}`, { cause: error });
  }
  upstream.onerror = (error) => {
    log(`The upstream server: ${error.message}`);
    // It has forgotten this session, so no later request can succeed.
    const isForgotten = error instanceof StreamableHTTPError && error.code === 404 && error.message.includes("POST");
    if (isForgotten) void upstream.close();
  };
  return upstream;
}

const FAREWELL_MS = 1_000;

export async function closeUpstream(upstream: Client): Promise<void> {
  const { transport } = upstream;
  if (transport instanceof StreamableHTTPClientTransport) {
    const patience = new Promise((resolve) => setTimeout(resolve, FAREWELL_MS).unref());
    await Promise.race([transport.terminateSession().catch(() => {}), patience]);
  }
  await upstream.close();
}
