import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Execution } from "@/lib/contract/execution";
import type { JsonObject } from "@/lib/contract/json";
import type { Prompt } from "../form/prompt";
import type { MessageLog } from "../message-log";
import { placePaths } from "../project-paths";
import type { GatewaySettings } from "../settings";

/** A call whose ending the model has not heard yet. */
export interface OpenCall {
  draft: JsonObject;
  /** As last heard. */
  execution: Execution;
  wasAsked: boolean;
  closeForm?: () => void;
  /** What a modern client was told to show, and the key under which its reply comes. */
  shown?: { key: string; prompt: Prompt };
  /** The upstream's whole result, for a retry that raced the one that ran it. */
  result?: CallToolResult;
}

/** The server still finds an open execution that has been forgotten here. */
const MAX_OPEN = 200;

/** What the gateway keeps beside each execution. Which execution a call belongs to is for the server to say. */
export class OpenCalls {
  private readonly calls = new Map<string, OpenCall>();
  private readonly conversation: string;

  constructor(
    private readonly settings: GatewaySettings,
    private readonly messages: MessageLog,
  ) {
    this.conversation = settings.conversation ?? `mcp-${crypto.randomUUID()}`;
  }

  async open(tool: string, draft: JsonObject, signal: AbortSignal): Promise<OpenCall> {
    const { client, provider, requester, project, isShared } = this.settings;
    // A server may take a relative path from any of its folders.
    const state = project && typeof draft.path === "string" ? placePaths(project, [draft.path], []) : undefined;
    const messages = isShared ? [] : this.messages.all();
    const context = { ...requester, state, conversation: this.conversation, messages };
    // A request that races the one which ends a call must still find that call's result.
    const unheard = new Map(this.calls);
    const execution = await client.call(
      { tool: `${provider}/${tool}`, arguments: draft, ...context, unheard: [...unheard.keys()] },
      { signal },
    );
    const call = this.calls.get(execution.id) ?? unheard.get(execution.id) ?? { draft, execution, wasAsked: false };
    call.execution = execution;
    this.calls.set(execution.id, call);
    const [oldest] = this.calls.values();
    if (oldest && this.calls.size > MAX_OPEN) this.end(oldest);
    return call;
  }

  end(call: OpenCall): void {
    call.closeForm?.();
    this.calls.delete(call.execution.id);
  }

  /** Once the session is gone nobody can claim these, so nobody should be asked about them. */
  async withdraw(signal: AbortSignal): Promise<void> {
    if (this.settings.conversation !== undefined) return;
    await Promise.allSettled([...this.calls.keys()].map((id) => this.settings.client.cancel(id, { signal })));
  }
}
