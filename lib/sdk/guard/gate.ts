import type { Execution } from "@/lib/contract/execution";
import type { JsonObject } from "@/lib/contract/json";
import type { Call } from "@/lib/contract/submission";
import type { ToolDefinition } from "@/lib/contract/tool";
import { hasCode } from "../client/request-error";
import { unlessAborted, withTimeout } from "../client/timers";
import { ANNEX_FIELD, splitInput, type Annex } from "../model/annex";
import { citationsOf, messageWith, slotId } from "../model/citations";
import { modelDefinition, type ModelDefinition } from "../model/model-definition";
import { plainMessages } from "../model/plain-messages";
import { DEFAULT_WAIT_SECONDS } from "./await-claim";
import type { CallResult, Execute } from "./call-result";
import { merged, type CallContext, type GuardOptions } from "./options";
import { propose } from "./propose";
import { recorded, runOnce, type RunOptions } from "./run-once";
import { explainFailure, goOn, notRun, returned, threw } from "./tell-model";
import { takePlace, type Place } from "./turns";
import { waitForTurn } from "./wait-for-turn";

export interface Runner<Result> extends Pick<RunOptions<Result>, "outcomeOf"> {
  execute: Execute<Result>;
}

/** Shadow mode must not slow an agent down by more than this, even when Paraaf is away. The record goes on. */
const SHADOW_LIMIT_MS = 2_000;

/** A replayed step hears this too, when the tool may have been accepted since. */
const NOT_ACCEPTED =
  "No admin had accepted this tool in Paraaf when the call was made. Tell the user. Once one has, it takes a new call.";

const OTHER_CALL =
  `${ANNEX_FIELD}.execution names a call that was already made, with other arguments. ` +
  "If the user wants this one as well, call again without it.";

function isOfTool({ provider, tool }: Execution, name: string): boolean {
  return name === `${provider}/${tool}` || (provider === null && (name === tool || name.endsWith(`/${tool}`)));
}

/** With the real conversation, the brief is left out. What the inner agent has looked up stays. */
function conversationOf({ messages = [], parentMessages }: CallContext): JsonObject[] {
  const own = plainMessages(messages);
  if (!parentMessages) return own;
  const isBrief = ({ role, type }: JsonObject): boolean => role === "user" || type === "human";
  return [...plainMessages(parentMessages), ...own.filter((message) => !isBrief(message))];
}

/** Stands before one tool. The runner comes with each call, because frameworks only hand it over then. */
export class ToolGate {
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

    let call: Call;
    try {
      call = this.callOf(draft, annex, context);
    } catch (error) {
      return explainFailure(error, null, context.signal);
    }
    // Without a call id the host has not said that this is one of a model's turn.
    const place = context.callId === undefined ? undefined : takePlace(this.options.client, call);
    let result: CallResult<Result> | undefined;
    try {
      result = await this.pass(call, place, context, runner);
    } finally {
      place?.end(result);
    }
    if (result.kind === "returned" && result.status === "succeeded") await this.remember(result, annex, call);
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
    const newestMessages = context.newestMessages ?? (() => context.messages && conversationOf(context));
    return this.run(execution, { ...context, newestMessages }, runner);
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

  private callOf(draft: JsonObject, annex: Annex, context: CallContext): Call {
    const { user, conversation, state, locale, timeZone, callId = "", delegated, parentMessages } = context;
    const messages = conversationOf(context);
    const { required } = this.tool.inputSchema;
    const needsValues = Array.isArray(required) && required.length > 0;
    // The model gave none of the values that the tool needs, so an execution that it names keeps its own.
    const keepsDraft = needsValues && Object.keys(draft).length === 0 && !annex.no_result?.length;
    return {
      ...{ tool: this.qualifiedName, messages, user, conversation, state, locale, timeZone },
      ...(!keepsDraft && { arguments: draft }),
      // With a null key the host asks for no replay: the open execution of the same call is taken up.
      ...(context.idempotencyKey !== null && { callId }),
      intent: annex.intent,
      citations: citationsOf(annex, messages),
      execution: annex.execution,
      ...(delegated && !parentMessages && { delegated }),
      ...(this.options.shadow && { shadow: true }),
    };
  }

  private async pass<Result>(
    call: Call,
    place: Place | undefined,
    context: CallContext,
    runner: Runner<Result>,
  ): Promise<CallResult<Result>> {
    const { client } = this.options;
    const { idempotencyKey, signal, messages, waitSeconds = DEFAULT_WAIT_SECONDS } = context;
    const [began, length, last] = [performance.now(), messages?.length, messages?.at(-1)];
    const isAsGiven = (): boolean => messages?.length === length && messages?.at(-1) === last;
    let execution: Execution | null = null;
    try {
      const refusal = await unlessAborted(this.standing(), signal);
      if (refusal) return notRun("unavailable", `Paraaf cannot use this tool's definition: ${refusal}`, null);
      const send = (): Promise<Execution> => client.call(call, { idempotencyKey, signal });
      execution = await (place?.inOrder(send, signal) ?? send());
      const overtaking = place && (await waitForTurn(client, place, execution, signal));
      if (overtaking) return overtaking;
    } catch (error) {
      if (hasCode(error, "already_claimed")) return notRun("invalid", OTHER_CALL, null);
      return explainFailure(error, execution, signal);
    }
    if (execution.status === "blocked" && execution.provider === null && this.options.propose !== false) {
      return notRun("blocked", NOT_ACCEPTED, execution);
    }
    const rest = {
      waitSeconds: Math.max(waitSeconds - (performance.now() - began) / 1000, 0),
      // A host may go on adding to the list that it gave, and may drop as much from its start.
      newestMessages: context.newestMessages ?? (() => (isAsGiven() ? undefined : conversationOf(context))),
    };
    const execute: Execute<Result> = (...given) => {
      place?.start();
      return runner.execute(...given);
    };
    return this.run(execution, { ...context, ...rest }, { ...runner, execute });
  }

  private run<Result>(execution: Execution, context: CallContext, runner: Runner<Result>): Promise<CallResult<Result>> {
    const { waitSeconds, askUser, onUserLink, newestMessages, signal } = context;
    const { client, onError } = this.options;
    const patience = { waitSeconds, askUser, onUserLink, newestMessages, signal };
    const options = { ...patience, onError, outcomeOf: runner.outcomeOf, goOn: goOn(execution.id) };
    return runOnce(client, execution, runner.execute, options);
  }

  private async runInShadow<Result>(
    draft: JsonObject,
    annex: Annex,
    context: CallContext,
    runner: Runner<Result>,
  ): Promise<CallResult<Result>> {
    const sending = (async () =>
      this.options.client.call(this.callOf(structuredClone(draft), annex, context), context))();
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

  private async remember({ execution }: CallResult, annex: Annex, { messages }: Call): Promise<void> {
    if (!execution) return;
    for (const { slot, quote } of (this.options.remember && annex.remember) || []) {
      const consent = { message: messageWith(messages ?? [], quote), quote };
      await this.options.client
        .savePreset({ execution: execution.id, slot: slotId(slot), consent })
        .catch((error: unknown) => this.options.onError?.(error));
    }
  }
}
