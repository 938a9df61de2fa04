import type { Json, JsonObject } from "@/lib/contract/json";
import { isOpen, type Slot } from "@/lib/contract/slot";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { Message } from "../messages";

export interface AgentTool {
  definition: ToolDefinition;
  /** Only a gate calls this, with the arguments that it cleared. */
  execute(args: JsonObject): Json | Promise<Json>;
  /** The run is over once it has succeeded. */
  ends?: boolean;
  /** Fills in what the model may leave out. */
  complete?(draft: JsonObject): JsonObject;
  /** What to tell the model if the call would change nothing. It is then not submitted. */
  answerRepeat?(draft: JsonObject): string | undefined;
  /** What the host itself has found out, for the rules to read. */
  state?(draft: JsonObject): JsonObject;
  /** The ids of the rules without which a verdict on this tool means nothing. */
  rules?: readonly string[];
  /** What the model should do about a slot that holds the call, where the tool knows better than the slot's reasons. */
  advise?(slot: Slot, draft: JsonObject): string | undefined;
}

export interface Passage {
  /** `held` is a call that was still open. Only `succeeded` and `failed` have run. */
  status: "succeeded" | "failed" | "blocked" | "held" | "invalid" | "repeat";
  /** The one result that the model gets. */
  text: string;
  /** Its page in the console. */
  url?: string;
  /** What the user could answer, for a call that is held. */
  questions?: string[];
  /** What was said with the user while the call was at the gate. */
  said?: Message[];
}

export interface AgentGate {
  /** What the model sees of a tool. */
  offer(tool: AgentTool): ToolDefinition;
  /** Judges a call, and runs it if it clears. Throws a SetupError if it cannot be judged. */
  pass(tool: AgentTool, draft: JsonObject, messages: readonly Message[]): Promise<Passage>;
}

/** It opens with "Error", so that Paraaf never takes it for a source of values. */
export function notRun(status: Passage["status"], why: string): Passage {
  return { status, text: `Error: ${why}` };
}

function reasonsOf({ id, reasons }: Slot): string {
  return `${id}: ${reasons.map(({ because, text }) => because ?? text).join(" ")}`;
}

/** For a gate at which nobody waits. Paraaf's own feedback would say to ask the user, or to give up. */
export function refusal(tool: AgentTool, draft: JsonObject, slots: readonly Slot[]): Passage {
  const holding = slots.filter((slot) => slot.state === "unmet" || isOpen(slot));
  const lines = new Set(holding.map((slot) => tool.advise?.(slot, draft) ?? reasonsOf(slot)));
  const status = holding.some(({ state }) => state === "unmet") ? "blocked" : "held";
  return notRun(status, [`${tool.definition.name} was refused.`, ...lines].join("\n"));
}
