import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Execution } from "@/lib/contract/execution";
import { sameJson, type JsonObject } from "@/lib/contract/json";
import { hasCode } from "@/lib/sdk/client/request-error";
import { isSameDraft } from "@/lib/sdk/guard/same-draft";
import type { MessageLog } from "../message-log";
import type { GatewaySettings } from "../settings";

/** A call whose ending the model has not heard yet. */
export interface OpenCall {
  tool: string;
  draft: JsonObject;
  /** As last heard. */
  execution: Execution;
  /** How much of the conversation it has been judged with. */
  mark: number;
  wasAsked: boolean;
  closeForm?: () => void;
  /** The upstream's whole result, for a retry that raced the one that ran it. */
  result?: CallToolResult;
}

/** The server still finds an open twin that has been forgotten here. */
const MAX_OPEN = 200;

/** Gives a retry the execution that it had, even if a person has rejected it, or a form has revised it, since. */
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
    const ofTool = [...this.calls.values()].filter((call) => call.tool === tool);
    const known =
      ofTool.find((call) => sameJson(call.draft, draft)) ??
      // The model may have taken over what it was told that a person set.
      ofTool.find(({ execution }) => execution.judgement > 1 && isSameDraft(execution, draft));
    if (!known) return this.submit(tool, draft, signal);
    known.execution = await this.bringUpToDate(known, signal);
    return known;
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

  private async submit(tool: string, draft: JsonObject, signal: AbortSignal): Promise<OpenCall> {
    const { client, provider, requester } = this.settings;
    const { mark } = this.messages;
    const context = { ...requester, conversation: this.conversation, messages: this.messages.since() };
    const submission = { tool: `${provider}/${tool}`, arguments: draft, ...context };
    // With no key, two requests that race get one execution.
    const execution = await client.submit(submission, { idempotencyKey: null, signal });
    const call = this.calls.get(execution.id) ?? { tool, draft, execution, mark, wasAsked: false };
    this.calls.set(execution.id, call);
    const [oldest] = this.calls.values();
    if (oldest && this.calls.size > MAX_OPEN) this.end(oldest);
    return call;
  }

  /** What the model has looked up since it was held can fill a slot. */
  private async bringUpToDate(call: OpenCall, signal: AbortSignal): Promise<Execution> {
    const { client } = this.settings;
    const { id, status } = call.execution;
    const { mark } = this.messages;
    const messages = this.messages.since(call.mark);
    if (status !== "pending" || messages.length === 0) return client.get(id, { signal });
    try {
      const revised = await client.revise(id, { messages }, { signal });
      call.mark = mark;
      return revised;
    } catch (error) {
      if (!hasCode(error, "not_pending", "limit_exceeded")) throw error;
      return client.get(id, { signal });
    }
  }
}
