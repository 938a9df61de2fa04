import { once } from "node:events";
import { createInterface } from "node:readline";
import { toolDefinitionSchema } from "@/lib/contract/tool";
import type { Terminal } from "@/lib/harness/chat/asking-gate";
import { BANK_PROVIDER } from "@/lib/harness/chat/example-bank";
import { runChat } from "@/lib/harness/chat/run-chat";
import type { Message } from "@/lib/harness/messages";
import type { LoopEvent } from "@/lib/harness/run-loop";
import { EXAMPLE_TOOLS } from "@/lib/server/examples/example-tools";
import type { WaitingOptions } from "../agent-options";
import { agentClient, requesterOf } from "../as-agent";
import type { ModelOptions } from "./model-options";
import { openModel } from "./open-model";
import { savingTranscript } from "./save-transcript";
import { callLine, show } from "./show";

export type ChatOptions = ModelOptions & WaitingOptions;

/** What happened to a call is shown by code, so the user need not take the model's word for it. */
function showEvent(event: LoopEvent): void {
  if (event.kind === "reply" && event.text !== "") show(event.text, "model: ");
  if (event.kind === "call") show(`${event.passage.status}: ${callLine(event.call)}`, "  ");
}

export async function runBankChat(options: ChatOptions): Promise<number> {
  const { user, locale, timeZone } = requesterOf(options);
  const chat = {
    model: openModel(options),
    steps: options.steps,
    client: agentClient(),
    definitions: toolDefinitionSchema.array().parse(EXAMPLE_TOOLS[BANK_PROVIDER]),
    context: {
      user: user ?? undefined,
      locale: locale ?? undefined,
      timeZone: timeZone ?? undefined,
      waitSeconds: options.wait,
    },
    onEvent: showEvent,
  };
  const input = createInterface({ input: process.stdin, output: process.stdout, prompt: "you: " });
  const lines = input[Symbol.asyncIterator]();
  let isOpen = true;
  input.once("close", () => (isOpen = false));
  const terminal: Terminal = {
    say: (text) => show(text),
    async read() {
      if (isOpen && process.stdin.isTTY) input.prompt();
      const next = await lines.next();
      return next.done ? null : next.value;
    },
  };
  const stopped = Promise.race([once(input, "SIGINT"), once(process, "SIGINT"), once(process, "SIGTERM")]);
  const messages: Message[] = [];
  try {
    await savingTranscript(options.transcript, { model: options.model, runs: [{ messages }] }, () =>
      runChat({ ...chat, terminal, stopped }, messages),
    );
    return 0;
  } finally {
    input.close();
    // A model call that is still under way must not keep the process alive.
    setTimeout(() => process.exit(), 200).unref();
  }
}
