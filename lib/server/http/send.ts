import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ERRORS, type Problem } from "@/lib/contract/errors";
import { asParaafError } from "../as-paraaf-error";
import type { TextReply } from "./route";

const API_HEADERS = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
};

export function sendJson(response: ServerResponse, status: number, body: unknown, headers?: OutgoingHttpHeaders): void {
  const bytes = Buffer.from(JSON.stringify(body));
  response.writeHead(status, {
    ...API_HEADERS,
    "content-type": "application/json",
    "content-length": bytes.length,
    ...headers,
  });
  response.end(bytes);
}

export async function sendText(response: ServerResponse, { contentType, chunks, fileName }: TextReply): Promise<void> {
  const download = fileName && {
    "content-disposition": `attachment; filename="${fileName.replaceAll(/[^\w.-]/g, "_")}"`,
  };
  response.writeHead(200, { ...API_HEADERS, "content-type": contentType, ...download });
  await pipeline(Readable.from(chunks), response);
}

export function sendProblem(response: ServerResponse, thrown: unknown): void {
  const { code, message, more } = asParaafError(thrown, { requestId: response.getHeader("x-request-id") });
  // A reply that has started is cut off, so that it cannot pass for a whole one.
  if (response.headersSent) return void response.destroy();
  const { status, title } = ERRORS[code];
  const problem: Problem = {
    type: `urn:paraaf:error:${code}`,
    title,
    status,
    code,
    detail: message,
    errors: more.errors,
  };
  sendJson(response, status, problem, {
    "content-type": "application/problem+json",
    ...(more.retryAfterSeconds !== undefined && { "retry-after": String(more.retryAfterSeconds) }),
    ...(status === 401 && { "www-authenticate": "Bearer" }),
    ...(code === "stalled" && { connection: "close" }),
  });
}
