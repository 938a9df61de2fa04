import type { CallBlock, Conversation } from "@/lib/contract/conversation";
import type { Json, JsonObject } from "@/lib/contract/json";
import { digestOf } from "@/lib/core/digest";
import { parsed, replyOf, requestOf, type Exchange } from "@/lib/formats/logs/exchange";
import { objectOf } from "@/lib/formats/messages/piece";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { conversationCalls } from "./conversation-calls";
import type { Logged, Named } from "./logged";
import { withLogged } from "./read-call";
import type { ToolSet } from "./tool-set";

const NO_CONTENT =
  "These traces hold no reply of a model in a form that Paraaf knows. Switch on content capture, and export inputs and outputs.";

/** Tracing tools keep time in UTC, and some leave the zone out. */
function inUtc(time: Json | undefined): Json {
  if (typeof time !== "string") return null;
  return /[T ][\d:.]+$/.test(time) ? `${time}Z` : time;
}

/** The messages of an exchange, and the first whose calls are its own: older ones belong to an earlier exchange. */
function historyOf(exchange: Exchange, request: JsonObject[]): { blocks: Conversation; from: number } {
  const reply = replyOf(exchange);
  const state = exchange.kind === "run" && objectOf(parsed(exchange.output)).messages ? readMessages(reply) : [];
  // A graph's output is its whole state, with the earlier turns in it.
  const lastTurn = state.findLast(({ kind }) => kind === "user");
  if (lastTurn) return { blocks: state, from: lastTurn.message };
  return { blocks: readMessages([...request, ...reply]), from: request.length };
}

/** The calls in traces. A trace repeats a call at each level that saw it, and here it counts once. */
export class TraceCalls {
  private readonly seen = new Set<string>();
  private readonly withModelCalls = new Set<string>();
  private readonly runs = new Map<string, [Exchange, Named["entry"]]>();
  private first: Named["entry"] | undefined;

  constructor(private readonly tools: ToolSet) {}

  *add(exchanges: Exchange[], entry: Named["entry"]): Generator<Logged> {
    this.first ??= entry;
    for (const exchange of exchanges.filter(({ output }) => output)) {
      const { trace, kind } = exchange;
      if (kind === "model" || trace === "") {
        this.withModelCalls.add(trace);
        this.runs.delete(trace);
        yield* this.callsOf(exchange, entry);
      } else if (!this.withModelCalls.has(trace)) this.runs.set(trace, [exchange, entry]);
    }
  }

  /** The calls of runs whose model calls were not exported. */
  *end(): Generator<Logged> {
    for (const [exchange, entry] of this.runs.values()) yield* this.callsOf(exchange, entry);
    if (this.first && this.withModelCalls.size + this.runs.size === 0)
      yield { id: undefined, entry: this.first, error: NO_CONTENT };
  }

  private callsOf(exchange: Exchange, entry: Named["entry"]): Generator<Logged> {
    const request = requestOf(exchange);
    const { blocks, from } = historyOf(exchange, request.messages);
    const context = { now: inUtc(exchange.now), user: exchange.user ? String(exchange.user) : null };
    return conversationCalls({
      id: exchange.id || undefined,
      entry,
      blocks,
      tools: withLogged(this.tools, request.tools),
      context: (call, before) => (call.message >= from && this.isNew(exchange.trace, call, before) ? context : null),
    });
  }

  private isNew(trace: string, call: CallBlock, before: Conversation): boolean {
    const steps = before.filter(({ kind }) => kind === "call" || kind === "user").length;
    const key = digestOf(JSON.stringify([trace, steps, call.tool, call.arguments]));
    const { size } = this.seen;
    return trace === "" || this.seen.add(key).size > size;
  }
}
