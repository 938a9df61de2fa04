import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";
import { createAuth } from "../auth/create-auth";
import { log } from "../log";
import { answerAuth } from "./answer-auth";
import { answerRoute } from "./answer-route";
import { createBytesInFlight } from "./bytes-in-flight";
import type { HttpServices } from "./services";
import { assignRequestId, observeRequest } from "./observe-request";
import { preparePages } from "./pages";
import { createRateLimits } from "./rate-limits";
import type { RouteTable } from "./route";
import { createRouter } from "./router";
import { sendJson, sendProblem } from "./send";

export interface ServerOptions {
  routes: RouteTable;
  pages: "built" | "dev" | "none";
}

/** Longer than the idle time of common load balancers, so that they never reuse a connection that is closing. */
const KEEP_ALIVE_MILLISECONDS = 65_000;
const GRACE_MILLISECONDS = 5000;

/** Gives the function that stops it: parked polls get their reply, and requests under way are finished. */
export async function startServer(app: App, options: ServerOptions): Promise<() => Promise<void>> {
  const { host, port } = app.config;
  log.level = app.config.logLevel;
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MILLISECONDS });
  const services: HttpServices = {
    app,
    auth: createAuth(app),
    limits: createRateLimits(app),
    bytes: createBytesInFlight(),
  };
  const findRoute = createRouter(options.routes);
  const pages = options.pages === "none" ? null : await preparePages(app.config, server, options.pages === "dev");

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const target = request.url ?? "/";
    const [path = ""] = target.split("?", 1);
    assignRequestId(request, response);
    const match = findRoute(path);
    if (path.startsWith("/api/"))
      observeRequest(request, response, match?.pattern ?? (path.startsWith("/api/auth/") ? "/api/auth" : "none"));
    if (match) return answerRoute(services, match, target.slice(path.length), request, response);
    if (path.startsWith("/api/auth/")) return answerAuth(services, path, request, response);
    if (path === "/.well-known/jwks.json") return sendJson(response, 200, app.signer.jwks);
    if (pages && !path.startsWith("/api/")) return pages(request, response);
    throw new ParaafError("not_found", `There is no route ${path}. /api/v1/openapi.json lists them.`);
  }

  server.on("request", (request, response) =>
    answer(request, response).catch((error: unknown) => sendProblem(response, error)),
  );
  await once(server.listen({ port, host, backlog: 4096 }), "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE"
      ? new Error(`Port ${port} on ${host} is in use. Set PORT to another one.`)
      : error;
  });

  const stopListening = await app.cluster?.listen({ changed: app.changes.publish, mayHaveMissed: app.changes.wakeAll });

  return async () => {
    const closed = once(server.close(), "close");
    app.changes.close();
    const idle = setInterval(() => server.closeIdleConnections(), 50);
    const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MILLISECONDS);
    await closed;
    clearInterval(idle);
    clearTimeout(cutOff);
    await stopListening?.();
  };
}
