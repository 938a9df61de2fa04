import type { z } from "zod";
import { problemReply } from "./replies";
import { messageOf, ParaafRequestError } from "./request-error";
import { backoffMs, sleep, withTimeout } from "./timers";

export interface ClientOptions {
  /** Where Paraaf runs. Default: PARAAF_URL. */
  url?: string;
  /** An agent key. Default: PARAAF_API_KEY. */
  apiKey?: string;
  /** How often a request is sent again after a passing fault. Default: 4. */
  retries?: number;
  /** For each attempt, on top of any long poll. Default: 15. */
  timeoutSeconds?: number;
  fetch?: typeof fetch;
}

export interface Request {
  method: "GET" | "POST" | "PUT";
  path: string;
  reply: z.ZodType;
  body?: unknown;
  idempotencyKey?: string | null;
  signal?: AbortSignal;
  /** Repeating it would do its work twice, so it is sent again only if the server surely did nothing. */
  unrepeatable?: boolean;
  /** One attempt, with this time limit. */
  onceWithinMs?: number;
}

const LONGEST_RETRY_AFTER_MS = 60_000;

function setting(given: string | undefined, option: string, variable: string): string {
  const value = (given ?? globalThis.process?.env[variable])?.trim();
  if (!value) throw new TypeError(`Paraaf needs the option \`${option}\`, or ${variable} in the environment.`);
  return value;
}

export function serverUrl(given: string | undefined): string {
  const url = setting(given, "url", "PARAAF_URL");
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new TypeError("Paraaf's URL must start with http:// or https://, as in https://paraaf.example.com.");
  }
  return url.replace(/(\/api\/v1)?\/?$/, "");
}

function retryAfterMs(header: string | null): number | null {
  if (header === null) return null;
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? null : Math.max(ms, 0);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function refusal(response: Response, body: unknown): ParaafRequestError {
  const more = { status: response.status, retryAfterMs: retryAfterMs(response.headers.get("retry-after")) };
  const problem = problemReply.safeParse(body).data;
  if (!problem) {
    return new ParaafRequestError("bad_reply", `The server answered ${response.status}, and not as Paraaf does.`, more);
  }
  const unsaid = problem.errors.filter(({ detail }) => !problem.detail.includes(detail)).slice(0, 5);
  const message = [problem.detail, ...unsaid.map(({ pointer, detail }) => `At ${pointer}: ${detail}`)].join(" ");
  return new ParaafRequestError(problem.code, message, { ...more, errors: problem.errors });
}

function surelyDidNothing(error: ParaafRequestError): boolean {
  const reason = (error.cause as { cause?: { code?: string } } | undefined)?.cause;
  return error.status === 429 || reason?.code === "ECONNREFUSED";
}

export class Transport {
  readonly url: string;
  // Truly private, so that logging a client does not log its key.
  readonly #apiKey: string;
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    this.url = serverUrl(options.url);
    this.#apiKey = setting(options.apiKey, "apiKey", "PARAAF_API_KEY");
    if (!/^[\x21-\x7e]+$/.test(this.#apiKey)) throw new TypeError("The API key holds a character that no key has.");
    this.#options = options;
  }

  async send<Reply>(request: Request): Promise<Reply> {
    const body = request.body === undefined ? undefined : JSON.stringify(request.body);
    const retries = request.onceWithinMs === undefined ? (this.#options.retries ?? 4) : 0;
    for (let attempt = 0; ; attempt++) {
      try {
        return (await this.attempt(request, body)) as Reply;
      } catch (error) {
        if (!(error instanceof ParaafRequestError) || !error.transient || attempt >= retries) throw error;
        if (request.unrepeatable && !surelyDidNothing(error)) throw error;
        if ((error.retryAfterMs ?? 0) > LONGEST_RETRY_AFTER_MS) throw error;
        await sleep(error.retryAfterMs ?? backoffMs(attempt), request.signal);
      }
    }
  }

  private async attempt(request: Request, body: string | undefined): Promise<unknown> {
    const { fetch = globalThis.fetch, timeoutSeconds = 15 } = this.#options;
    const headers = {
      authorization: `Bearer ${this.#apiKey}`,
      ...(body !== undefined && { "content-type": "application/json" }),
      ...(request.idempotencyKey && { "idempotency-key": request.idempotencyKey }),
    };
    const exchange = async (signal: AbortSignal): Promise<[Response, unknown]> => {
      // A redirect would turn a POST into a GET, and its reply could pass for a success.
      const init = { method: request.method, headers, body, signal, redirect: "manual" } as const;
      const response = await fetch(`${this.url}/api/v1${request.path}`, init);
      return [response, parse(await response.text())];
    };
    const limitMs = request.onceWithinMs ?? timeoutSeconds * 1000;
    const [response, reply] = await withTimeout(limitMs, request.signal, exchange).catch((cause: unknown) => {
      request.signal?.throwIfAborted();
      const reason = messageOf((cause instanceof Error && cause.cause) || cause) || messageOf(cause);
      throw new ParaafRequestError("unreachable", `Paraaf cannot be reached (${reason}).`, { cause });
    });
    if (!response.ok) throw refusal(response, reply);
    if (request.reply.safeParse(reply).success) return reply;
    throw new ParaafRequestError("bad_reply", "The server's reply was not understood.", { status: response.status });
  }
}
