import {
  Client,
  ProtocolError,
  SdkErrorCode,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type AuthProvider,
  type Transport,
  type VersionNegotiationMode,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { messageOf } from "@/lib/sdk/client/request-error";
import { version } from "@/package.json";
import { unauthorized } from "./credentials";

export type UpstreamAddress =
  { command: string; args: string[] } | { url: URL; headers: Record<string, string>; authProvider: AuthProvider };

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
  const { url, headers, authProvider } = address;
  return new StreamableHTTPClientTransport(url, { requestInit: { headers }, authProvider });
}

/** `fetch` keeps what went wrong in the cause. */
export function reasonOf(error: unknown): string {
  return messageOf((error instanceof Error && error.cause) || error);
}

/** It offers no elicitation, sampling or roots: what an upstream got that way would not have passed the gate. */
async function connect(address: UpstreamAddress, mode: VersionNegotiationMode): Promise<Client> {
  const upstream = new Client({ name: "paraaf", version }, { versionNegotiation: { mode } });
  try {
    await upstream.connect(transportFor(address));
    return upstream;
  } catch (error) {
    await upstream.close();
    throw error;
  }
}

/**
 * The older handshake comes first. Probing for 2026-07-28 starts a command twice, and waits a minute for an older
 * server that ignores what it does not know.
 */
async function connectInEitherEra(address: UpstreamAddress): Promise<Client> {
  try {
    return await connect(address, "legacy");
  } catch (error) {
    if (error instanceof ProtocolError || (error instanceof SdkHttpError && [400, 404].includes(error.status))) {
      return connect(address, "auto");
    }
    throw error;
  }
}

function connectionFault(address: UpstreamAddress, error: unknown): Error {
  if ("url" in address && error instanceof SdkHttpError && error.code === SdkErrorCode.ClientHttpAuthentication) {
    return unauthorized(address.url, "it refuses the login");
  }
  const name = "command" in address ? address.command : address.url.origin;
  return new Error(`The MCP server ${name} cannot be used: ${reasonOf(error)}`, { cause: error });
}

/** In 2026-07-28 a server tells of changes only to a client that listens. */
async function listenForChanges(upstream: Client): Promise<void> {
  const { tools, prompts, resources } = upstream.getServerCapabilities() ?? {};
  const filter = {
    toolsListChanged: tools?.listChanged,
    promptsListChanged: prompts?.listChanged,
    resourcesListChanged: resources?.listChanged,
  };
  if (upstream.getProtocolEra() === "modern" && Object.values(filter).includes(true)) await upstream.listen(filter);
}

export async function connectUpstream(address: UpstreamAddress, log: (line: string) => void): Promise<Client> {
  const upstream = await connectInEitherEra(address).catch((error: unknown) => {
    throw connectionFault(address, error);
  });
  const report = (error: unknown): void => log(`The upstream server: ${messageOf(error)}`);
  upstream.onerror = (error) => {
    report(error);
    // It has forgotten this session, so no later request can succeed.
    const isNotFound = error instanceof SdkHttpError && error.status === 404 && error.message.includes("POST");
    if (isNotFound && upstream.getProtocolEra() === "legacy") void upstream.close();
  };
  await listenForChanges(upstream).catch(report);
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
