import { text } from "node:stream/consumers";
import { messageOf } from "@/lib/sdk/client/request-error";
import type { WaitingOptions } from "../agent-options";
import { agentClient, requesterOf } from "../as-agent";
import { printable } from "../check/printable";
import { afterTool } from "./after-tool";
import { beforeTool } from "./before-tool";
import type { Answer, Deadline } from "./fail-closed";
import { readHookInput } from "./hook-input";

export async function runHook(options: WaitingOptions, deadline: Deadline): Promise<Answer> {
  const input = readHookInput(await text(process.stdin));
  if (input.hook_event_name === "PreToolUse") {
    const decision = await beforeTool(agentClient(), input, requesterOf(options), deadline);
    const output = { hookSpecificOutput: { hookEventName: "PreToolUse", ...decision } };
    return { exitCode: 0, stdout: `${JSON.stringify(output)}\n` };
  }
  try {
    await afterTool(agentClient(), input, deadline.signal);
    return { exitCode: 0 };
  } catch (error) {
    // The tool has run. A block here would only make the model think that it had not.
    return { exitCode: 1, stderr: `The tool ran, but Paraaf has no outcome for it. ${printable(messageOf(error))}\n` };
  }
}
