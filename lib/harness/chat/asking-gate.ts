import { guard, modelDefinition, type CallResult, type Execution, type HostContext } from "@/lib/sdk/index";
import { unusable, type Server } from "../gate/check-catalogue";
import type { AgentTool, AgentGate } from "../gate/gate";
import { passageOf } from "../gate/passage-of";
import { cancelIfOpen } from "../gate/server-gate";
import { toOpenAi, type Message } from "../messages";

export interface Terminal {
  say(text: string): void;
  /** The user's next line, or null once there are no more. */
  read(): Promise<string | null>;
}

export interface AskingGate extends AgentGate {
  /** Cancels what is still open, since nobody would be left to run it. */
  close(): Promise<void>;
}

/** The SDK's guard, with a person at the terminal. Code puts the questions, so a model cannot drop or bend one. */
export function askingGate(server: Server, terminal: Terminal, context: HostContext): AskingGate {
  const { client, provider } = server;
  const options = { ...context, client, provider, propose: false, conversation: `chat-${crypto.randomUUID()}` };
  const closing = new AbortController();
  const { signal } = closing;

  function checked(result: CallResult): CallResult {
    // Told that its call was cancelled, a model might submit another, which nobody would cancel.
    signal.throwIfAborted();
    if (result.kind === "not_run" && result.status === "unavailable") throw unusable(server, result.output.error);
    return result;
  }

  async function ask({ questions, url }: Execution): Promise<Message[] | null> {
    if (questions.length === 0) return null;
    const batch = [...new Set(questions.map(({ text }) => text))].join("\n");
    terminal.say(`${batch}\nAnswer in one line, or press Enter to leave it to the console: ${url}`);
    const reply = (await terminal.read())?.trim();
    if (!reply) return null;
    return [
      { role: "assistant", content: batch, calls: [] },
      { role: "user", content: reply },
    ];
  }

  return {
    offer: ({ definition }) => modelDefinition(definition),
    async pass(tool: AgentTool, draft, messages) {
      const guarded = guard({ ...tool.definition, execute: tool.execute }, options);
      const first = checked(await guarded.call(draft, { messages: messages.map(toOpenAi), waitSeconds: 0, signal }));
      if (first.status !== "pending" || !first.execution) return passageOf(first);

      const said = await ask(first.execution);
      if (said) return { ...passageOf(first), said };
      terminal.say(`Waiting for the console: ${first.execution.url}`);
      return passageOf(checked(await guarded.resume(first.execution.id, { signal })));
    },
    async close() {
      closing.abort();
      const { items } = await client.list({
        conversation: options.conversation,
        status: ["pending", "cleared"],
        limit: 200,
      });
      for (const execution of items) await cancelIfOpen(server, execution);
    },
  };
}
