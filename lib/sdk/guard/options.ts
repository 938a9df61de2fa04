import type { JsonObject } from "@/lib/contract/json";
import type { ParaafClient } from "../client/client";
import type { Patience } from "./await-claim";

/** What the host knows of a call. Options give the defaults, and each call can override them. */
export interface HostContext extends Omit<Patience, "signal"> {
  /** The end user's name or email. */
  user?: string;
  /** Names the conversation. Without it a repeated call is not noticed, and a replayed step is a new call. */
  conversation?: string;
  state?: JsonObject;
  locale?: string;
  timeZone?: string;
  /** The user messages are another agent's brief, and so no source and no request. The adapters work it out. */
  delegated?: boolean;
  /** For an agent inside another agent's tool: the conversation with the real user, which takes the brief's place. */
  parentMessages?: readonly object[];
}

export interface CallContext extends HostContext {
  /** The conversation so far, as the agent has it, with true roles. */
  messages?: readonly object[];
  /** The model's id for the call. */
  callId?: string;
  /** Takes the place of the key that the server derives from the conversation and the call. */
  idempotencyKey?: string | null;
  signal?: AbortSignal;
}

export interface GuardOptions extends HostContext {
  client: ParaafClient;
  /** The name under which the tools stand in the catalogue. */
  provider: string;
  /** False leaves it to an admin to import the definitions. */
  propose?: boolean;
  /** Record each verdict, and run the tool whatever it is. */
  shadow?: boolean;
  /** Let the model save a value as a preset by quoting the user's consent. */
  remember?: boolean;
  /** Hears of faults that do not change a result: an unreported outcome, a lost shadow record, a refused preset. */
  onError?: (error: unknown) => void;
}

/** Like spreading, except that `undefined` overrides nothing. */
export function merged<Context extends object>(...contexts: (Context | undefined)[]): Context {
  const entries = contexts.flatMap((context) => Object.entries(context ?? {}));
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Context;
}
