import type { Client, RequestOptions } from "@modelcontextprotocol/client";
import {
  ProtocolError,
  ProtocolErrorCode,
  specTypeSchemas,
  type Progress,
  type Request,
  type Result,
} from "@modelcontextprotocol/server";
import type { Incoming } from "../caller";

// Whitelists, so that a later protocol's way to run something does not go round the gate.
const REQUESTS = new Set([
  "resources/list",
  "resources/templates/list",
  "resources/read",
  "resources/subscribe",
  "resources/unsubscribe",
  "prompts/list",
  "prompts/get",
  "completion/complete",
  "logging/setLevel",
]);

export const RELAYED_NOTIFICATIONS = new Set([
  "notifications/resources/updated",
  "notifications/resources/list_changed",
  "notifications/prompts/list_changed",
  "notifications/message",
]);

/** The client decides how long is too long, and cancels. */
const LONGEST_REQUEST_MS = 24 * 60 * 60 * 1000;

/** Ties a request to the upstream to the client's: it ends with it, and its progress goes back. */
export function onBehalfOf({ signal, _meta, notify }: Incoming): RequestOptions {
  const progressToken = _meta?.progressToken;
  const options = { signal, timeout: LONGEST_REQUEST_MS };
  if (progressToken === undefined) return options;
  const onprogress = (progress: Progress): void => {
    notify({ method: "notifications/progress", params: { ...progress, progressToken } }).catch(() => {});
  };
  return { ...options, onprogress };
}

export async function relay(upstream: Client, { method, params }: Request, incoming: Incoming): Promise<Result> {
  if (!REQUESTS.has(method)) throw new ProtocolError(ProtocolErrorCode.MethodNotFound, "Method not found");
  return upstream.request({ method, params }, specTypeSchemas.Result, onBehalfOf(incoming));
}
