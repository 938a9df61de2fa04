import type { Execution } from "@/lib/contract/execution";
import type { Call } from "@/lib/contract/submission";
import type { ParaafClient } from "../client/client";
import { unlessAborted } from "../client/timers";
import type { CallResult } from "./call-result";

interface Entry {
  isRunning: boolean;
  sent: Promise<void>;
  /** Gives its execution if the tool did not run. */
  ended: Promise<Execution | null>;
  mayBeForgotten: boolean;
}

/** A call's place among the calls that the model made in one turn. */
export interface Place {
  /** Sends after the earlier calls. Of two twins the server holds the later to arrive, and the other must not wait for it. */
  inOrder(send: () => Promise<Execution>, signal?: AbortSignal): Promise<Execution>;
  /** Waits for the earlier calls of the turn, and gives those that have not run, as they now stand. */
  earlier(signal?: AbortSignal): Promise<Execution[]>;
  start(): void;
  end(result: CallResult | undefined): void;
}

const MAX_TURNS = 200;
const RESULTS: readonly unknown[] = ["tool", "function_call_output", "function_call_result"];
const turnsByClient = new WeakMap<ParaafClient, Map<string, Map<string, Entry>>>();

/** A host that runs a turn's calls one by one has added the results of the earlier ones. */
function turnOf({ conversation, user, messages }: Call): string {
  const said = messages ?? [];
  const end = said.findLastIndex((message) => !RESULTS.includes(message.role ?? message.type)) + 1;
  return JSON.stringify([conversation, user, said.slice(0, end)]);
}

/** Must be called before anything is awaited, since the order of the calls is the order in which they get here. */
export function takePlace(client: ParaafClient, call: Call): Place {
  const turns = turnsByClient.get(client) ?? new Map<string, Map<string, Entry>>();
  turnsByClient.set(client, turns);
  const key = turnOf(call);
  const turn = turns.get(key) ?? new Map<string, Entry>();
  turns.set(key, turn);
  const [oldest] = turns.keys();
  if (oldest !== undefined && turns.size > MAX_TURNS) turns.delete(oldest);

  // A replayed step takes its old place. A call that comes while another runs may come from inside it, and must not wait.
  const name = JSON.stringify([call.callId, call.tool, call.arguments]);
  const position = turn.has(name) ? [...turn.keys()].indexOf(name) : turn.size;
  const before = [...turn].slice(0, position).flatMap(([other, { isRunning }]) => (isRunning ? [] : other));
  let settle: (held: Execution | null) => void;
  let markSent: () => void;
  const entry: Entry = {
    isRunning: false,
    mayBeForgotten: false,
    sent: new Promise((resolve) => (markSent = resolve)),
    ended: new Promise((resolve) => (settle = resolve)),
  };
  turn.set(name, entry);

  return {
    async inOrder(send, signal) {
      await unlessAborted(Promise.all(before.map((other) => turn.get(other)?.sent)), signal);
      return send().finally(markSent);
    },
    async earlier(signal) {
      const endings = await unlessAborted(Promise.all(before.map((other) => turn.get(other)?.ended)), signal);
      return Promise.all(endings.flatMap((held) => (held ? client.get(held.id, { signal }) : [])));
    },
    start: () => void (entry.isRunning = true),
    end(result) {
      const held = result?.kind === "not_run" ? result.execution : null;
      entry.mayBeForgotten = held === null || !call.conversation;
      markSent();
      settle(held);
      // With no conversation, the same messages may as well be somebody else's, so nothing is kept for later.
      if ([...turn.values()].every(({ mayBeForgotten }) => mayBeForgotten) && turns.get(key) === turn)
        turns.delete(key);
    },
  };
}
