import { once } from "node:events";
import { handleSchema, nameSchema } from "@/lib/contract/text";
import { serveHttp } from "@/lib/mcp/serve/serve-http";
import { serveStdio } from "@/lib/mcp/serve/serve-stdio";
import type { GatewaySettings } from "@/lib/mcp/settings";
import { FILESYSTEM } from "@/lib/contract/starters/filesystem";
import { GITHUB } from "@/lib/contract/starters/github";
import { starterRules } from "@/lib/contract/starters/starter";
import type { UpstreamAddress } from "@/lib/mcp/upstream/connect-upstream";
import { givenToken, storedLogin } from "@/lib/mcp/upstream/credentials";
import type { WaitingOptions } from "../agent-options";
import { agentClient, checkedOption, requesterOf } from "../as-agent";
import { printable } from "../check/printable";
import { httpUpstream } from "./http-upstream";

export interface McpOptions extends WaitingOptions {
  provider?: string;
  project?: string;
  url?: string;
  header?: string[];
  port?: number;
  host?: string;
  allowHost?: string[];
  conversation?: string;
  printRules?: string[];
}

const STARTERS = [FILESYSTEM, GITHUB];

function rulesFor(names: string[], provider: string | undefined): string {
  if (provider !== undefined && names.length > 1) throw new Error("--provider goes with one --print-rules only.");
  const starters = [...new Set(names)].map((name) => {
    const starter = STARTERS.find((each) => each.provider === name);
    if (starter) return { ...starter, provider: provider ?? name };
    throw new Error(`There are starter rules for ${STARTERS.map((each) => each.provider).join(" and ")} only.`);
  });
  return starterRules(starters);
}

function upstreamOf([command, ...args]: string[], { url, header = [] }: McpOptions): UpstreamAddress {
  if (url === undefined) {
    if (command === undefined) throw new Error("Name the upstream server: its command after --, or --url.");
    if (header.length > 0) throw new Error("--header goes with --url.");
    return { command, args };
  }
  if (command !== undefined) throw new Error("Give the upstream server's command or --url, not both.");
  const address = httpUpstream(url, header);
  const token = process.env.PARAAF_UPSTREAM_TOKEN?.trim();
  const headers = { ...(token && { authorization: `Bearer ${token}` }), ...address.headers };
  const credentials = "authorization" in headers ? givenToken : storedLogin;
  return { url: address.url, headers, authProvider: credentials(address.url) };
}

function settingsOf(command: string[], options: McpOptions): GatewaySettings {
  const { provider, conversation, port, host, allowHost } = options;
  if (provider === undefined) throw new Error("Give --provider: the name that the tools get in the catalogue.");
  if (port === undefined && (host ?? allowHost)) throw new Error("--host and --allow-host go with --port.");
  if (conversation !== undefined) {
    if (port !== undefined) throw new Error("--conversation is for stdio: each HTTP client has its own.");
    checkedOption("--conversation", nameSchema, conversation);
  }
  return {
    provider,
    conversation,
    project: options.project,
    upstream: upstreamOf(command, options),
    client: agentClient(),
    waitSeconds: options.wait,
    requester: requesterOf(options),
    log: (line) => console.error(`paraaf: ${printable(line)}`),
  };
}

export async function runMcp(command: string[], options: McpOptions): Promise<void> {
  if (options.provider !== undefined) checkedOption("--provider", handleSchema, options.provider);
  if (options.printRules) return void process.stdout.write(rulesFor(options.printRules, options.provider));
  const settings = settingsOf(command, options);
  const { port, host = "127.0.0.1", allowHost: allowedHosts = [] } = options;
  const token = process.env.PARAAF_MCP_TOKEN?.trim() || undefined;
  const stop = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  try {
    await (port === undefined
      ? serveStdio(settings, stop)
      : serveHttp(settings, { port, host, allowedHosts, token }, stop));
  } finally {
    // A request to a Paraaf that does not answer must not keep the process alive.
    setTimeout(() => process.exit(), 500).unref();
  }
}
