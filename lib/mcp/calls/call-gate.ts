import { SdkError, SdkErrorCode, type Client } from "@modelcontextprotocol/client";
import type { CallToolResult, InputRequiredResult, Tool } from "@modelcontextprotocol/server";
import type { JsonObject } from "@/lib/contract/json";
import { explainFailure, runOnce, type CallResult, type RunContext } from "@/lib/sdk/index";
import { messageOf } from "@/lib/sdk/client/request-error";
import { withTimeout } from "@/lib/sdk/client/timers";
import { OutcomeUnknown } from "@/lib/sdk/guard/run-once";
import { notRun } from "@/lib/sdk/guard/tell-model";
import { roundedNumber } from "@/lib/sdk/model/annex";
import type { AcceptedTools } from "../accepted-tools";
import type { Caller, Incoming } from "../caller";
import { askByRequest, askByResult } from "../form/ask-user";
import { goOn } from "../go-on";
import { callMessage, MessageLog, resultMessage, storable } from "../message-log";
import type { GatewaySettings } from "../settings";
import { onBehalfOf } from "../upstream/relay";
import { OpenCalls, type OpenCall } from "./open-calls";
import { errorResult, readable, toolResult } from "./tool-result";

/** How long past the wait a Paraaf that does not answer is given. */
const GRACE_MS = 5_000;
const CLOSING_MS = 1_500;
const STILL_OPEN: readonly string[] = ["pending", "scheduled", "running", "unavailable", "aborted"];

type Answer = CallToolResult | InputRequiredResult;

/** Takes one client's tool calls through Paraaf. */
export class CallGate {
  /** Only calls and results. A form's replies go to their own execution, so nothing here is ever an instruction. */
  private readonly messages = new MessageLog();
  private readonly calls: OpenCalls;
  private readonly inFlight = new Set<Promise<unknown>>();

  constructor(
    private readonly settings: GatewaySettings,
    private readonly upstream: Client,
    private readonly tools: AcceptedTools,
  ) {
    this.calls = new OpenCalls(settings, this.messages);
  }

  call(name: string, draft: JsonObject, caller: Caller): Promise<Answer> {
    const work = this.pass(name, draft, caller)
      .catch((error: unknown) => errorResult(explainFailure(error, null, caller.incoming.signal).text))
      .finally(() => this.inFlight.delete(work));
    this.inFlight.add(work);
    return work;
  }

  /** After the client's requests were aborted: lets them report their outcomes, and withdraws what still waits. */
  close(): Promise<void> {
    return withTimeout(CLOSING_MS, undefined, async (signal) => {
      const timeIsUp = new Promise((resolve) => signal.addEventListener("abort", resolve));
      await Promise.race([Promise.allSettled(this.inFlight), timeIsUp]);
      await this.calls.withdraw(signal);
    });
  }

  private async pass(name: string, draft: JsonObject, { era, incoming, modes }: Caller): Promise<Answer> {
    const fault = roundedNumber(draft);
    if (fault) return errorResult(notRun("invalid", fault, null).text);
    const waitMs = this.settings.waitSeconds * 1000;
    const deadline = performance.now() + waitMs;
    const opened = await withTimeout(waitMs + GRACE_MS, incoming.signal, async (signal) => {
      const tool = await this.tools.find(name, signal);
      return typeof tool === "string" ? tool : { tool, call: await this.calls.open(name, draft, signal) };
    });
    if (typeof opened === "string") return errorResult(notRun("unavailable", opened, null).text);

    const { tool, call } = opened;
    if (call.execution.status === "pending") {
      const asking = { settings: this.settings, tool, call, modes };
      if (era === "legacy") void askByRequest(asking, incoming);
      const question = era === "modern" && (await askByResult(asking, incoming));
      if (question) return question;
    }
    const ending = await this.settle(tool, call, incoming, deadline);
    call.execution = ending.execution ?? call.execution;
    // A client that has cancelled hears nothing, so a write's ending is kept for its retry. A read is made afresh.
    const isOwed = incoming.signal.aborted && !tool.annotations?.readOnlyHint;
    const isOver = ending.kind !== "not_run" || !STILL_OPEN.includes(ending.status);
    if ((isOver && !isOwed) || ending.kind === "threw" || call.execution.status === "failed") this.calls.end(call);
    return toolResult(tool, call, ending);
  }

  private settle(tool: Tool, call: OpenCall, incoming: Incoming, until: number): Promise<CallResult<CallToolResult>> {
    const { client, log } = this.settings;
    return runOnce(client, call.execution, (args, context) => this.run(tool, call, { args, ...context }, incoming), {
      waitSeconds: Math.max(until - performance.now(), 0) / 1000,
      signal: incoming.signal,
      goOn: goOn(call.execution, { seesChat: false }),
      outcomeOf: (result) => ({ status: result.isError ? "failed" : "succeeded", result: storable(readable(result)) }),
      onError: (error) => log(`The outcome of ${call.execution.id} was not recorded: ${messageOf(error)}`),
    });
  }

  private async run(
    tool: Tool,
    call: OpenCall,
    { args, receipt }: RunContext & { args: JsonObject },
    incoming: Incoming,
  ): Promise<CallToolResult> {
    call.closeForm?.();
    if (!(await this.tools.isUnchanged(tool))) throw new Error("The tool changed while this waited. It did not run.");
    const { id } = call.execution;
    this.messages.add(callMessage(id, tool.name, args));
    const params = { name: tool.name, arguments: args, _meta: { "paraaf/receipt": receipt } };
    try {
      // The definition says which arguments go in headers too. To check the output is left to the client.
      const toolDefinition = { ...tool, outputSchema: undefined };
      call.result = await this.upstream.callTool(params, { ...onBehalfOf(incoming), toolDefinition });
    } catch (error) {
      // Rules must not go on reading an older result of this call.
      this.messages.add(resultMessage(id, "No result came.", true));
      const isLost = error instanceof SdkError && error.code === SdkErrorCode.ConnectionClosed;
      if (tool.annotations?.readOnlyHint || !(isLost || incoming.signal.aborted)) throw error;
      throw new OutcomeUnknown("The call was cut off, and may already have had its effect.", { cause: error });
    }
    this.messages.add(resultMessage(id, readable(call.result), call.result.isError === true));
    return call.result;
  }
}
