import type { ToolDefinition } from "@/lib/contract/tool";
import type { HostContext, ParaafClient } from "@/lib/sdk/index";
import { checkCatalogue } from "../gate/check-catalogue";
import type { Message } from "../messages";
import { runLoop, type Loop } from "../run-loop";
import { askingGate, type Terminal } from "./asking-gate";
import { BANK_PROVIDER, exampleBank } from "./example-bank";

export interface Chat extends Pick<Loop, "model" | "steps" | "onEvent"> {
  client: ParaafClient;
  definitions: readonly ToolDefinition[];
  context: HostContext;
  terminal: Terminal;
  /** Ends the chat at once, also while it waits. */
  stopped?: Promise<unknown>;
}

const SYSTEM =
  "You are a bank's assistant. Use the tools to do what the user asks, and answer briefly. " +
  "Never say that a payment was made unless a tool's result says so.";

async function converse(loop: Loop, terminal: Terminal, transcript: Message[]): Promise<void> {
  for (let line = await terminal.read(); line !== null; line = await terminal.read()) {
    if (line.trim() === "") continue;
    transcript.push({ role: "user", content: line });
    const { finished, steps } = await runLoop(loop, transcript);
    if (!finished) terminal.say(`The model gave no answer in ${steps} steps.`);
  }
}

/** Each line of the user starts the loop anew, with a whole budget, until there are no more lines. */
export async function runChat(chat: Chat, transcript: Message[] = []): Promise<void> {
  const { model, steps, onEvent, client, definitions, terminal, stopped } = chat;
  const server = { client, provider: BANK_PROVIDER, cure: 'An admin must choose "Load examples" in the console.' };
  await checkCatalogue(server, definitions);
  const gate = askingGate(server, terminal, chat.context);
  const loop = { model, steps, onEvent, gate, tools: exampleBank(definitions) };
  transcript.push({ role: "system", content: SYSTEM });
  terminal.say("This is the example bank, which moves no money. Try: Pay the plumber 80 euro right now");
  try {
    await Promise.race([converse(loop, terminal, transcript), ...(stopped ? [stopped] : [])]);
  } finally {
    await gate.close().catch(() => terminal.say("Its open calls could not be cancelled. Reject them in the console."));
  }
}
