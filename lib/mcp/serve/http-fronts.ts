import type { IncomingMessage, ServerResponse } from "node:http";
import { NodeStreamableHTTPServerTransport, toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, isJSONRPCRequest, type Transport } from "@modelcontextprotocol/server";
import type { Front, Serve } from "../session";

export interface HttpFront extends Front {
  answer: (request: IncomingMessage, response: ServerResponse, body: unknown) => Promise<void>;
}

/** No stream can be resumed, so a client that hangs up would never hear that its call ran. */
function cancelOnHangUp(transport: Transport, body: unknown, response: ServerResponse): void {
  response.once("close", () => {
    if (response.writableEnded) return;
    for (const { id } of [body].flat().filter(isJSONRPCRequest)) {
      transport.onmessage?.({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: id } });
    }
  });
}

/** For a client from before 2026-07-28, which is given a session id. */
export function legacyFront(id: string): Serve<HttpFront> {
  return async (newServer, leave) => {
    const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => id });
    const server = newServer("legacy");
    server.onclose = leave;
    await server.connect(transport);
    return {
      close: () => server.close(),
      notify: (notification) => server.notification(notification),
      async answer(request, response, body) {
        cancelOnHangUp(transport, body, response);
        if (!response.closed) await transport.handleRequest(request, response, body);
        // The request that was to open it was refused, or given up.
        if (transport.sessionId === undefined) leave();
      },
    };
  };
}

/** For 2026-07-28, in which each request stands alone. */
export const modernFront: Serve<HttpFront> = (newServer) => {
  const handler = createMcpHandler(({ era }) => newServer(era), { legacy: "reject" });
  const answer = toNodeHandler(handler);
  return {
    close: handler.close,
    notify({ method }) {
      if (method === "notifications/tools/list_changed") handler.notify.toolsChanged();
      if (method === "notifications/prompts/list_changed") handler.notify.promptsChanged();
      if (method === "notifications/resources/list_changed") handler.notify.resourcesChanged();
    },
    async answer(request, response, body) {
      if (!response.closed) await answer(request, response, body);
    },
  };
};
