import { on, once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import {
  auth,
  extractWWWAuthenticateParams,
  type OAuthClientInformationMixed,
  type OAuthClientProvider,
} from "@modelcontextprotocol/client";
import { saveLogin, type Login } from "./login-file";

export interface LoginRequest {
  url: URL;
  headers: Record<string, string>;
  /** Where the browser comes back, on loopback. 0 takes any free port. */
  port: number;
  scope?: string;
  /** Left out, a client is registered. */
  client?: OAuthClientInformationMixed;
  show: (address: URL) => void;
}

const PATH = "/callback";

/** Keeps all in memory until there are tokens, so that a login which fails leaves the earlier one as it was. */
function providerFor({ url, client, show }: LoginRequest, redirectUrl: string, state: string): OAuthClientProvider {
  const held: Partial<Login> = { client };
  let verifier = "";
  return {
    redirectUrl,
    clientMetadata: {
      client_name: "Paraaf",
      redirect_uris: [redirectUrl],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: "none",
    },
    state: () => state,
    clientInformation: () => held.client,
    saveClientInformation: (registered) => void (held.client = registered),
    discoveryState: () => held.discovery,
    saveDiscoveryState: (discovery) => void (held.discovery = discovery),
    saveResourceUrl: (resource) => void (held.resource = resource),
    codeVerifier: () => verifier,
    saveCodeVerifier: (made) => void (verifier = made),
    redirectToAuthorization: show,
    tokens: () => undefined,
    saveTokens: (tokens) => saveLogin(url, { ...held, tokens } as Login),
  };
}

/** Any page can send the browser here, so only a request with this login's `state` is heard. */
async function answerTo(state: string, server: Server): Promise<URLSearchParams> {
  for await (const event of on(server, "request")) {
    const [request, response] = event as [IncomingMessage, ServerResponse];
    const answer = new URLSearchParams(request.url?.replace(/^[^?]*/, ""));
    const isOurs = answer.get("state") === state;
    response.writeHead(isOurs ? 200 : 400, { "content-type": "text/plain", connection: "close" });
    response.end(isOurs ? "You can close this page, and go back to the terminal." : "This is not the login under way.");
    if (isOurs) return answer;
  }
  throw new Error("The browser did not come back.");
}

/** A 401 says where the upstream's OAuth settings are, and which scope it wants. */
async function challengeOf({ url, headers }: LoginRequest): Promise<{ resourceMetadataUrl?: URL; scope?: string }> {
  const response = await fetch(url, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" }),
    redirect: "manual",
  });
  await response.body?.cancel();
  return extractWWWAuthenticateParams(response);
}

/** Takes the user through the upstream's OAuth flow, and stores the tokens. */
export async function logIn(request: LoginRequest): Promise<void> {
  const { resourceMetadataUrl, scope } = await challengeOf(request);
  const options = { serverUrl: request.url, resourceMetadataUrl, scope: request.scope ?? scope };
  const server = createServer();
  await once(server.listen(request.port, "127.0.0.1"), "listening");
  try {
    const state = crypto.randomUUID();
    const provider = providerFor(request, `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`, state);
    const [answer] = await Promise.all([answerTo(state, server), auth(provider, options)]);
    const authorizationCode = answer.get("code");
    if (!authorizationCode) throw new Error(`Access was not granted (${answer.get("error") ?? "no code"}).`);
    await auth(provider, { ...options, authorizationCode, iss: answer.get("iss") ?? undefined });
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
