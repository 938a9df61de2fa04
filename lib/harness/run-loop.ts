import { digestOf } from "@/lib/core/digest";
import { notRun, type AgentTool, type AgentGate, type Passage } from "./gate/gate";
import type { Call, Message } from "./messages";
import type { Model, Prefill, Reply } from "./model/model";

export interface Loop {
  model: Model;
  gate: AgentGate;
  tools: readonly AgentTool[];
  /** The most model calls. */
  steps: number;
  /** A worked round that the model sees after the system message. The gate never does, so it vouches for nothing. */
  example?: readonly Message[];
  prefill?: () => Prefill;
  /** What to tell a model that only talks. Without it, such a reply is an answer and ends the run. */
  insteadOfTalk?: () => string;
  onEvent?: (event: LoopEvent) => void;
}

export type LoopEvent =
  | { kind: "reply"; step: number; temperature: number; text: string }
  | { kind: "call"; call: Call; passage: Passage }
  | { kind: "note"; text: string };

export interface Ending {
  /** False if the budget was spent. */
  finished: boolean;
  steps: number;
}

/** By the number of repeats in a row. At 0 a model that is stuck stays stuck. */
const TEMPERATURES = [0, 0.3, 0.8];
const MAX_CALLS_A_REPLY = 16;
const CUT_OFF = "Your reply was cut off at the length limit, so make it shorter.";

/** A model's ids may be empty or repeated, and each result must name one call. */
function withOwnIds(calls: readonly Call[], messages: readonly Message[]): Call[] {
  const used = new Set(messages.flatMap((message) => (message.role === "tool" ? [message.callId] : [])));
  return calls.map((call) => {
    let { id } = call;
    for (let count = used.size + 1; id === "" || used.has(id); count++) id = `call${String(count).padStart(5, "0")}`;
    used.add(id);
    return { ...call, id };
  });
}

function fingerprint({ text, calls }: Reply): string {
  const asked = calls.map(({ name, arguments: args, broken }) => [name, broken?.source ?? args]);
  return digestOf(calls.length === 0 ? text : asked);
}

async function answer({ tools, gate }: Loop, call: Call, reply: Reply, messages: readonly Message[]): Promise<Passage> {
  if (call.broken) {
    const cure = reply.isCutOff
      ? CUT_OFF
      : 'Send it again. Inside a string, write \\" for a quote and \\n for a new line.';
    return notRun("invalid", `The call could not be read. ${call.broken.fault}\n${cure}`);
  }
  const tool = tools.find(({ definition }) => definition.name === call.name);
  if (!tool) {
    const names = tools.map(({ definition }) => definition.name).join(", ");
    return notRun("invalid", `There is no tool ${JSON.stringify(call.name)}. The tools are: ${names}.`);
  }
  const draft = tool.complete?.(call.arguments) ?? call.arguments;
  const repeat = tool.answerRepeat?.(draft);
  return repeat === undefined ? gate.pass(tool, draft, messages) : notRun("repeat", repeat);
}

/** Gives each call exactly one result, in order, and says whether one of them ended the run. */
async function answerCalls(loop: Loop, reply: Reply, messages: Message[]): Promise<boolean> {
  const said: Message[] = [];
  let hasEnded = false;
  for (const call of reply.calls) {
    // Once the user has spoken, the other calls of this reply were drafted without knowing what they said.
    const skip = hasEnded ? "The run had ended." : said.length > 0 && "Read the user's reply first.";
    const passage: Passage = skip ? notRun("invalid", `Not run. ${skip}`) : await answer(loop, call, reply, messages);
    messages.push({ role: "tool", callId: call.id, content: passage.text });
    said.push(...(passage.said ?? []));
    loop.onEvent?.({ kind: "call", call, passage });
    const isLast = loop.tools.some(({ definition, ends }) => ends && definition.name === call.name);
    hasEnded ||= isLast && passage.status === "succeeded";
  }
  messages.push(...said);
  return hasEnded;
}

/** A note never quotes the model, because the model reads it as the user's. Null if the reply is an answer. */
function noteOnTalk({ insteadOfTalk }: Loop, { text, isCutOff }: Reply): string | null {
  if (text !== "" && !insteadOfTalk) return null;
  const fault = text === "" ? "Your reply was empty." : "Your reply had no tool call, and text alone does nothing.";
  return `Error: ${isCutOff ? CUT_OFF : fault} ${insteadOfTalk?.() ?? "Answer the user, or call a tool."}`;
}

/** Runs until a tool ends it, the model answers, or the budget is spent. It appends all that is said to `messages`. */
export async function runLoop(loop: Loop, messages: Message[]): Promise<Ending> {
  const { model, gate, steps, example = [], onEvent } = loop;
  const tools = loop.tools.map((tool) => gate.offer(tool));
  const exampleAt = messages[0]?.role === "system" ? 1 : 0;
  const seen = new Set<string>();
  let repeats = 0;

  for (let step = 1; step <= steps; step++) {
    const temperature = TEMPERATURES[Math.min(repeats, TEMPERATURES.length - 1)] ?? 0;
    const shown = messages.toSpliced(exampleAt, 0, ...example);
    const given = await model({ messages: shown, tools, temperature, prefill: loop.prefill?.() });
    const calls = withOwnIds(given.calls.slice(0, MAX_CALLS_A_REPLY), shown);
    const reply = { ...given, text: given.text.toWellFormed(), calls };
    // Some endpoints refuse an assistant message with nothing in it.
    if (reply.text !== "" || calls.length > 0) messages.push({ role: "assistant", content: reply.text, calls });
    onEvent?.({ kind: "reply", step, temperature, text: reply.text });

    const print = fingerprint(reply);
    repeats = seen.has(print) ? repeats + 1 : 0;
    seen.add(print);

    if (calls.length > 0) {
      if (await answerCalls(loop, reply, messages)) return { finished: true, steps: step };
      continue;
    }
    const note = noteOnTalk(loop, reply);
    if (note === null) return { finished: true, steps: step };
    messages.push({ role: "note", content: note });
    onEvent?.({ kind: "note", text: note });
  }
  return { finished: false, steps };
}
