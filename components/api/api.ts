import type { Problem } from "@/lib/contract/errors";
import { ApiError } from "./api-error";
import { connected } from "./connection";

type Query = Record<string, string | number | boolean | null | undefined>;

interface RequestOptions {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Empty values are left out. */
  query?: Query;
  /** Sent as JSON; a Blob is sent as it is, under its own type. A body makes POST the default method. */
  body?: unknown;
  /** A token to call with, in place of the session. */
  bearer?: string;
  signal?: AbortSignal;
}

/** A connection can die without a word, and a button must not spin for ever. */
const PATIENCE_MS = 60_000;

/** The address of a route under /api/v1, for a request or a download link. */
export function apiUrl(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `/api/v1${path}${search && `?${search}`}`;
}

/** Calls a route under /api/v1 as the signed-in person. Throws ApiError. */
export function api<Reply>(path: string, { query, ...options }: RequestOptions = {}): Promise<Reply> {
  return request(apiUrl(path, query), options);
}

/** The same, for a reply that is a file. */
export async function apiFile(path: string, query: Query): Promise<Blob> {
  return new Blob([await receive(apiUrl(path, query), {})]);
}

/** Calls one of better-auth's routes. */
export function authApi<Reply>(path: string, body: object): Promise<Reply> {
  return request(`/api/auth${path}`, { body });
}

const underWay = new Map<string, Promise<unknown>>();

/** A second press can come before its button shows as busy. So a change that is under way is not sent again. */
function request<Reply>(url: string, options: RequestOptions): Promise<Reply> {
  const { method, body, bearer, signal } = options;
  if (signal || (method ?? body) === undefined || body instanceof Blob) return exchange(url, options);
  const change = JSON.stringify([method, url, bearer, body]);
  const reply = underWay.get(change) ?? exchange(url, options).finally(() => underWay.delete(change));
  underWay.set(change, reply);
  return reply as Promise<Reply>;
}

async function exchange<Reply>(url: string, options: RequestOptions): Promise<Reply> {
  const text = new TextDecoder().decode(await receive(url, options));
  return (text === "" ? undefined : JSON.parse(text)) as Reply;
}

async function receive(url: string, options: RequestOptions): Promise<ArrayBuffer> {
  const { response, content } = await send(url, options);
  if (response.ok) {
    connected.set(true);
    return content;
  }
  const problem = readProblem(new TextDecoder().decode(content));
  // A gateway's own error page means that Paraaf itself did not answer.
  if (problem.code === undefined && response.status >= 502) throw lostConnection();
  connected.set(true);
  throw new ApiError({
    status: response.status,
    code: problem.code ?? "unknown",
    detail: problem.detail ?? problem.message ?? `HTTP ${response.status}`,
    errors: problem.errors,
  });
}

async function send(url: string, options: RequestOptions): Promise<{ response: Response; content: ArrayBuffer }> {
  const { body, bearer, signal, method = body === undefined ? "GET" : "POST" } = options;
  const isJson = body !== undefined && !(body instanceof Blob);
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  try {
    const response = await fetch(url, {
      method,
      headers: {
        ...(isJson && { "content-type": "application/json" }),
        ...(bearer && { authorization: `Bearer ${bearer}` }),
      },
      body: isJson ? JSON.stringify(body) : body,
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    return { response, content: await response.arrayBuffer() };
  } catch (error) {
    throw signal?.aborted ? error : lostConnection();
  }
}

function lostConnection(): ApiError {
  connected.set(false);
  return new ApiError({ status: 0, code: "offline", detail: "The server did not answer" });
}

/** better-auth words its errors as `message`. */
function readProblem(text: string): Partial<Problem> & { message?: string } {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
