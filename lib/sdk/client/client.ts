import type { z } from "zod";
import type { Claim, Execution, ExecutionPage, Status } from "@/lib/contract/execution";
import type { History } from "@/lib/contract/history";
import type { JsonObject } from "@/lib/contract/json";
import type { ConsentedPreset, Preset } from "@/lib/contract/preset";
import type { Call, OutcomeReport, Revision, Submission } from "@/lib/contract/submission";
import type { CatalogueTool, ToolImport } from "@/lib/contract/tool";
import type { UserLink } from "@/lib/contract/user-form";
import { executionPath, longPoll, type WaitOptions } from "./long-poll";
import { REPLIES } from "./replies";
import { hasCode } from "./request-error";
import { Transport, type ClientOptions, type Request } from "./transport";

export interface RequestOptions {
  signal?: AbortSignal;
}

export interface ProposeOptions extends RequestOptions {
  /** These are all of this agent's tools for the provider, so its other proposals are taken back. */
  complete?: boolean;
}

export interface SubmitOptions extends RequestOptions {
  /** Default: a random one. With null the server finds the open twin in the `conversation`, if there is one. */
  idempotencyKey?: string | null;
}

export interface ClaimOptions extends RequestOptions {
  /** What was said since the call was judged. It is appended and judged first, so that a stop counts. */
  messages?: JsonObject[];
  /** Or the whole conversation, in which the server finds what is new. */
  history?: JsonObject[];
}

export interface ListFilter {
  status?: Status | Status[];
  tool?: string;
  user?: string;
  conversation?: string;
  limit?: number;
  cursor?: string;
}

/** The routes that an agent key can use. A request that fails throws ParaafRequestError, or the signal's reason. */
export class ParaafClient {
  readonly #transport: Transport;

  constructor(options: ClientOptions = {}) {
    this.#transport = new Transport(options);
  }

  get url(): string {
    return this.#transport.url;
  }

  /** Offers MCP, OpenAI or Anthropic definitions to an admin. Not even an admin's key makes this replace a list. */
  proposeTools(
    provider: string,
    tools: readonly object[],
    { signal, complete }: ProposeOptions = {},
  ): Promise<ToolImport> {
    const path = `/providers/${encodeURIComponent(provider)}/tools?proposal=true${complete ? "&complete=true" : ""}`;
    return this.#transport.send({ method: "PUT", path, body: { tools }, reply: REPLIES.toolImport, signal });
  }

  async tools(options: RequestOptions = {}): Promise<CatalogueTool[]> {
    return (await this.read<{ items: CatalogueTool[] }>("/tools", REPLIES.items, options)).items;
  }

  submit(submission: Submission, options: SubmitOptions = {}): Promise<Execution> {
    const { idempotencyKey = crypto.randomUUID(), signal } = options;
    const unrepeatable = idempotencyKey === null && !submission.conversation;
    return this.post("/executions", submission, { idempotencyKey, unrepeatable, signal });
  }

  /** Submits a model's call, or goes on with the execution that it belongs to. The server decides which. */
  call(call: Call, { idempotencyKey, signal }: SubmitOptions = {}): Promise<Execution> {
    // Only within a conversation does the server know a request that is sent again.
    const fallback = call.conversation ? null : crypto.randomUUID();
    return this.post("/calls", call, { idempotencyKey: idempotencyKey ?? fallback, signal });
  }

  get(id: string, options: RequestOptions = {}): Promise<Execution> {
    return this.read(executionPath(id), REPLIES.execution, options);
  }

  /** Returns as soon as the execution is not pending, or when `seconds` have passed. */
  wait(id: string, options: WaitOptions = {}): Promise<Execution> {
    return longPoll(this.#transport, id, options);
  }

  list(filter: ListFilter = {}, options: RequestOptions = {}): Promise<ExecutionPage> {
    const given = Object.entries(filter).filter(([, value]) => value !== undefined);
    const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
    return this.read(`/executions?${query}`, REPLIES.executions, options);
  }

  /** The conversation that was judged. */
  async messages(id: string, options: RequestOptions = {}): Promise<JsonObject[]> {
    return (await this.read<{ items: JsonObject[] }>(executionPath(id, "/messages"), REPLIES.items, options)).items;
  }

  history(id: string, options: RequestOptions = {}): Promise<History> {
    return this.read(executionPath(id, "/history"), REPLIES.history, options);
  }

  revise(id: string, revision: Revision, { signal }: RequestOptions = {}): Promise<Execution> {
    return this.post(executionPath(id, "/revisions"), revision, { unrepeatable: true, signal });
  }

  /** A link to the page on which the end user answers, approves or declines. Keep it from the model. */
  userLink(id: string, { signal }: RequestOptions = {}): Promise<UserLink> {
    return this.post(executionPath(id, "/user-links"), {}, { reply: REPLIES.userLink, signal });
  }

  cancel(id: string, options: RequestOptions = {}): Promise<Execution> {
    return this.end(id, "/cancel", {}, "cancelled", options);
  }

  /** The key is new for each call of this method, so only its own retries can get the reply again. */
  claim(id: string, { signal, messages, history }: ClaimOptions = {}): Promise<Claim> {
    const idempotencyKey = crypto.randomUUID();
    return this.post(
      executionPath(id, "/claim"),
      { messages, history },
      { idempotencyKey, reply: REPLIES.claim, signal },
    );
  }

  reportOutcome(id: string, outcome: OutcomeReport, options: RequestOptions = {}): Promise<Execution> {
    return this.end(id, "/outcome", outcome, outcome.status, options);
  }

  savePreset(preset: ConsentedPreset, { signal }: RequestOptions = {}): Promise<Preset> {
    return this.post("/presets", preset, { reply: REPLIES.record, signal });
  }

  private read<Reply>(path: string, reply: z.ZodType, { signal }: RequestOptions): Promise<Reply> {
    return this.#transport.send({ method: "GET", path, reply, signal });
  }

  private post<Reply>(path: string, body: unknown, more: Partial<Request>): Promise<Reply> {
    return this.#transport.send({ method: "POST", path, body, reply: REPLIES.execution, ...more });
  }

  /** A retry after a lost reply finds its own work done, which is a success. */
  private async end(
    id: string,
    action: string,
    body: unknown,
    to: Status,
    options: RequestOptions,
  ): Promise<Execution> {
    try {
      return await this.post(executionPath(id, action), body, { signal: options.signal });
    } catch (error) {
      if (!hasCode(error, "not_pending", "not_running")) throw error;
      const execution = await this.get(id, options);
      if (execution.status !== to) throw error;
      return execution;
    }
  }
}
