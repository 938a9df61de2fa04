import type { Execution } from "@/lib/contract/execution";
import type { JsonObject } from "@/lib/contract/json";
import type { ToolDefinition } from "@/lib/contract/tool";
import { unlessAborted, withTimeout } from "../client/timers";
import { splitInput, type Annex } from "../model/annex";
import { citationsOf, messageWith, slotId } from "../model/citations";
import { modelDefinition, type ModelDefinition } from "../model/model-definition";
import { plainMessages } from "../model/plain-messages";
import type { CallResult, Execute } from "./call-result";
import { executionFor, goOn } from "./execution-for";
import { isOfTool, submit, type Attempt } from "./open-execution";
import { merged, type CallContext, type GuardOptions } from "./options";
import { propose } from "./propose";
import { recorded, runOnce, type RunOptions } from "./run-once";
import { explainFailure, notRun, returned, threw } from "./tell-model";

export interface Runner<Result> extends Pick<RunOptions<Result>, "outcomeOf"> {
  execute: Execute<Result>;
}

/** Shadow mode must not slow an agent down by more than this, even when Paraaf is away. The record goes on. */
const SHADOW_LIMIT_MS = 2_000;

/** A replayed step hears this too, when the tool may have been accepted since. */
const NOT_ACCEPTED =
  "No admin had accepted this tool in Paraaf when the call was made. Tell the user. Once one has, it takes a new call.";

/** Stands before one tool. The runner comes with each call, because frameworks only hand it over then. */
export class Gate {
  readonly definition: ModelDefinition;

  constructor(
    private readonly tool: ToolDefinition,
    private readonly options: GuardOptions,
  ) {
    if (!options.client || !options.provider) throw new TypeError("A guard needs the options `client` and `provider`.");
    this.definition = modelDefinition(tool, options);
    // An admin can then accept it before its first call. If this fails, that call tries again.
    this.standing().catch(() => {});
  }

  async call<Result>(input: unknown, given: CallContext, runner: Runner<Result>): Promise<CallResult<Result>> {
    const context = merged<CallContext>(this.options, given);
    const { draft, annex, fault } = splitInput(input);
    if (draft && this.options.shadow) return this.runInShadow(draft, annex, context, runner);
    if (!draft || fault) return notRun("invalid", `${fault} Mend that and call again.`, null);

    let attempt: Attempt;
    let execution: Execution;
    try {
      const refusal = await unlessAborted(this.standing(), context.signal);
      if (refusal) return notRun("unavailable", `Paraaf cannot use this tool's definition: ${refusal}`, null);
      attempt = this.attempt(draft, annex, context);
      const found = await executionFor(attempt, annex.execution);
      if ("kind" in found) return found;
      execution = found;
    } catch (error) {
      return explainFailure(error, null, context.signal);
    }
    if (execution.status === "blocked" && execution.provider === null && this.options.propose !== false) {
      return notRun("blocked", NOT_ACCEPTED, execution);
    }
    const result = await this.run(execution, context, runner);
    if (result.kind === "returned" && result.status === "succeeded") await this.remember(execution, annex, attempt);
    return result;
  }

  async resume<Result>(id: string, given: CallContext, runner: Runner<Result>): Promise<CallResult<Result>> {
    const context = merged<CallContext>(this.options, given);
    let execution: Execution;
    try {
      execution = await this.options.client.get(id, { signal: context.signal });
    } catch (error) {
      return explainFailure(error, null, context.signal);
    }
    if (!isOfTool(execution, this.qualifiedName)) return notRun("invalid", `${id} is a call of another tool.`, null);
    return this.run(execution, context, runner);
  }

  private get qualifiedName(): string {
    return `${this.options.provider}/${this.tool.name}`;
  }

  /** Proposes the definition if that has not been done, and gives its fault if the server found one. */
  private async standing(): Promise<string | undefined> {
    if (this.options.propose === false) return undefined;
    const { invalid } = await propose(this.options.client, this.options.provider, this.tool);
    return invalid.find(({ name }) => name === this.tool.name)?.detail;
  }

  private attempt(draft: JsonObject, annex: Annex, context: CallContext): Attempt {
    const { user, conversation, state, locale, timeZone, callId, idempotencyKey, signal } = context;
    const messages = plainMessages(context.messages ?? []);
    const submission = {
      ...{ tool: this.qualifiedName, arguments: draft, messages, user, conversation, state, locale, timeZone },
      intent: annex.intent,
      citations: citationsOf(annex, messages),
      ...(this.options.shadow && { shadow: true }),
    };
    const { required } = this.tool.inputSchema;
    const needsValues = Array.isArray(required) && required.length > 0;
    const keepsDraft = needsValues && Object.keys(draft).length === 0 && !annex.no_result?.length;
    return { client: this.options.client, submission, keepsDraft, callId, idempotencyKey, signal };
  }

  private run<Result>(execution: Execution, context: CallContext, runner: Runner<Result>): Promise<CallResult<Result>> {
    const { waitSeconds, askUser, signal } = context;
    const { client, onError } = this.options;
    const options = { waitSeconds, askUser, signal, onError, outcomeOf: runner.outcomeOf, goOn: goOn(execution.id) };
    return runOnce(client, execution, runner.execute, options);
  }

  private async runInShadow<Result>(
    draft: JsonObject,
    annex: Annex,
    context: CallContext,
    runner: Runner<Result>,
  ): Promise<CallResult<Result>> {
    const sending = (async () => submit(this.attempt(structuredClone(draft), annex, context)))();
    sending.catch((error: unknown) => this.options.onError?.(error));
    this.standing().catch(() => {});
    const record = withTimeout(SHADOW_LIMIT_MS, context.signal, (signal) => unlessAborted(sending, signal)).catch(
      () => null,
    );
    try {
      const result = await runner.execute(draft, { execution: null, receipt: null, signal: context.signal });
      return returned(result, recorded(result, { ...this.options, ...runner }).status, await record);
    } catch (error) {
      return threw(error, await record);
    }
  }

  private async remember(execution: Execution, annex: Annex, { client, submission }: Attempt): Promise<void> {
    for (const { slot, quote } of (this.options.remember && annex.remember) || []) {
      const consent = { message: messageWith(submission.messages, quote), quote };
      await client
        .savePreset({ execution: execution.id, slot: slotId(slot), consent })
        .catch((error: unknown) => this.options.onError?.(error));
    }
  }
}
