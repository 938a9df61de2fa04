import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { toWebRequest } from "@modelcontextprotocol/node";
import { isInitializeRequest, isLegacyRequest } from "@modelcontextprotocol/server";
import { LIMITS } from "@/lib/contract/limits";
import { messageOf } from "@/lib/sdk/client/request-error";
import type { GatewaySettings } from "../settings";
import { isLoopback, refusalFor, type Door, type Refusal } from "./admit";
import { HttpSessions, type HttpSession } from "./http-sessions";

export interface HttpOptions extends Door {
  host: string;
  port: number;
}

const PATH = "/mcp";
const FULL: Refusal = { status: 503, message: "The gateway has too many clients. Try again later." };

function refuse(response: ServerResponse, { status, message }: Refusal): void {
  if (!response.headersSent) response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: -32000, message } }));
}

async function readBody(request: IncomingMessage): Promise<{ body: unknown } | Refusal> {
  if (request.method !== "POST") return { body: undefined };
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes <= LIMITS.bodyBytes) chunks.push(chunk);
  }
  if (bytes > LIMITS.bodyBytes) return { status: 413, message: `A request has at most ${LIMITS.bodyBytes} bytes.` };
  try {
    return { body: JSON.parse(Buffer.concat(chunks).toString()) };
  } catch (error) {
    return { status: 400, message: `The body is not JSON: ${messageOf(error)}` };
  }
}

async function sessionFor(
  sessions: HttpSessions,
  request: IncomingMessage,
  body: unknown,
): Promise<HttpSession | Refusal> {
  const { "mcp-session-id": id, "paraaf-conversation": conversation = "" } = request.headers;
  if (typeof id === "string") return sessions.get(id) ?? { status: 404, message: "This session has ended." };
  // A header, because the host sets it: a model must not be able to pick the results that vouch for its call.
  if (!(await isLegacyRequest(await toWebRequest(request, body), body))) {
    return (await sessions.named(String(conversation))) ?? FULL;
  }
  if (!isInitializeRequest(body)) return { status: 400, message: "Initialize first, then send Mcp-Session-Id." };
  return (await sessions.open()) ?? FULL;
}

async function answer(sessions: HttpSessions, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.url?.split("?")[0] !== PATH) return refuse(response, { status: 404, message: `MCP is at ${PATH}.` });
  const read = await readBody(request);
  if ("status" in read) return refuse(response, read);
  const session = await sessionFor(sessions, request, read.body);
  if ("status" in session) return refuse(response, session);
  if (!response.closed) sessions.keepFor(session, response);
  await session.front.answer(request, response, read.body);
}

/** Serves Streamable HTTP until `stop` settles. */
export async function serveHttp(
  settings: GatewaySettings,
  options: HttpOptions,
  stop: Promise<unknown>,
): Promise<void> {
  const { host, port, token } = options;
  if (token === undefined && ![host, ...options.allowedHosts].every(isLoopback)) {
    throw new Error("Whoever reaches the gateway acts as its agent. Set PARAAF_MCP_TOKEN to serve other machines.");
  }
  const name = host.includes(":") ? `[${host}]` : host;
  const door = { token, allowedHosts: [name, ...options.allowedHosts] };
  const sessions = new HttpSessions(settings);
  const server = createServer((request, response) => {
    const refusal = refusalFor(request.headers, door);
    if (refusal) return refuse(response, refusal);
    answer(sessions, request, response).catch((error: unknown) => {
      settings.log(messageOf(error));
      refuse(response, { status: 502, message: messageOf(error) });
    });
  });
  await once(server.listen(port, host), "listening");
  settings.log(`The gateway is at http://${name}:${(server.address() as AddressInfo).port}${PATH}`);
  await stop;
  server.close();
  await sessions.closeAll();
  server.closeAllConnections();
}
