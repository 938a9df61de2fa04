import { setTimeout as sleep } from "node:timers/promises";
import type { z } from "zod";
import type { JsonObject } from "@/lib/contract/json";
import { jsonInText } from "@/lib/formats/json/json-in-text";
import { messageOf } from "@/lib/sdk/client/request-error";
import { SetupError } from "../setup-error";

export interface Endpoint {
  /** Up to and including the version, as in http://127.0.0.1:11434/v1. */
  baseUrl: string;
  model: string;
  apiKey?: string;
  maxTokens: number;
  timeoutSeconds: number;
}

const MAX_REPLY_BYTES = 4 * 2 ** 20;
const BUSY = [429, 503];
const PAUSES_MS = [1_000, 4_000];

const HINTS = new Map([
  [401, "Set PARAAF_MODEL_API_KEY to the endpoint's key."],
  [404, "Check --model, and that --base-url ends in the API's version, such as /v1."],
]);

async function readText(response: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES) throw new Error(`its reply is larger than ${MAX_REPLY_BYTES / 2 ** 20} MiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

async function exchange(endpoint: Endpoint, url: URL, body: string): Promise<{ status: number; text: string }> {
  const { apiKey, timeoutSeconds } = endpoint;
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  const signal = AbortSignal.timeout(timeoutSeconds * 1000);
  try {
    const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual" });
    return { status: response.status, text: await readText(response) };
  } catch (error) {
    if (signal.aborted) throw failure(endpoint, url, `gave no reply in ${timeoutSeconds} s. See --timeout.`);
    const cause = (error instanceof Error && error.cause) || error;
    throw failure(endpoint, url, `cannot be used (${messageOf(cause) || messageOf(error)}). Check --base-url.`);
  }
}

function failure({ apiKey }: Endpoint, url: URL, what: string, said = ""): SetupError {
  // Some servers quote the key that they refuse.
  const hidden = (text: string): string => (apiKey ? text.replaceAll(apiKey, "[key]") : text);
  const quoted = said.trim() && ` It said: ${hidden(said).replace(/\s+/g, " ").slice(0, 300)}`;
  return new SetupError(`The model's endpoint ${url.origin}${url.pathname} ${hidden(what).trim()}${quoted}`);
}

/** One unstreamed request. Anything but a reply of the expected shape throws a SetupError. */
export async function post<Body>(
  endpoint: Endpoint,
  path: string,
  request: JsonObject,
  schema: z.ZodType<Body>,
): Promise<Body> {
  const url = new URL(endpoint.baseUrl);
  url.pathname = `${url.pathname.replace(/\/$/, "")}${path}`;
  const body = JSON.stringify({ model: endpoint.model, ...request, max_tokens: endpoint.maxTokens, stream: false });

  let reply = await exchange(endpoint, url, body);
  for (const pause of PAUSES_MS) {
    if (!BUSY.includes(reply.status)) break;
    await sleep(pause);
    reply = await exchange(endpoint, url, body);
  }
  const { status, text } = reply;
  if (status !== 200) throw failure(endpoint, url, `answered ${status}. ${HINTS.get(status) ?? ""}`, text);
  const parsed = schema.safeParse(jsonInText(text));
  if (!parsed.success) throw failure(endpoint, url, "did not answer as an OpenAI-compatible API does.", text);
  return parsed.data;
}
