import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { log } from "../log";
import { countRequest } from "../operations/metrics";

const REQUEST_ID = /^[\w.-]{1,64}$/;

/** Takes the id that a proxy or client gave, if it is a plain one. */
export function assignRequestId(request: IncomingMessage, response: ServerResponse): void {
  const given = request.headers["x-request-id"];
  response.setHeader("x-request-id", typeof given === "string" && REQUEST_ID.test(given) ? given : randomUUID());
}

/** Logs and counts a request when it ends. Only the declared route is named: a path or query may hold values. */
export function observeRequest({ method = "" }: IncomingMessage, response: ServerResponse, route: string): void {
  const started = performance.now();
  response.once("close", () => {
    const milliseconds = performance.now() - started;
    // 499 is the customary status for a client that left before the reply.
    const status = response.headersSent ? response.statusCode : 499;
    countRequest(method, route, status, milliseconds / 1000);
    const isRoutine = method === "GET" && (status < 400 || status === 499);
    const line = { requestId: response.getHeader("x-request-id"), method, route, status, ms: Math.round(milliseconds) };
    log[isRoutine ? "debug" : "info"](line, "request");
  });
}
