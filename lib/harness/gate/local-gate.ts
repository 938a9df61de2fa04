import { ParaafError } from "@/lib/contract/errors";
import type { JsonObject } from "@/lib/contract/json";
import type { Judgement } from "@/lib/core/case";
import { judgeAlone } from "@/lib/core/judge-alone";
import { newFacts } from "@/lib/core/new-facts";
import { parseRules } from "@/lib/core/rules/parse-rules";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { returned, threw } from "@/lib/sdk/guard/tell-model";
import { toOpenAi, type Message } from "../messages";
import { SetupError } from "../setup-error";
import { notRun, refusal, type AgentTool, type AgentGate, type Passage } from "./gate";

export async function runTool(tool: AgentTool, args: JsonObject): Promise<Passage> {
  try {
    return { status: "succeeded", text: returned(await tool.execute(args), "succeeded", null).text };
  } catch (error) {
    return { status: "failed", text: threw(error, null).text };
  }
}

/** Judges in this process with the server's own core. Nothing is recorded. */
export function localGate(provider: string, rulesSource: string): AgentGate {
  const parsed = parseRules(rulesSource);
  if ("faults" in parsed) {
    throw new SetupError(parsed.faults.map(({ line, detail }) => `The rules, line ${line}: ${detail}`).join(" "));
  }
  const judgeCall = (tool: AgentTool, draft: JsonObject, messages: readonly Message[]): Judgement => {
    const { definition } = tool;
    const now = new Date().toISOString();
    const submission = { tool: definition.name, arguments: draft, state: tool.state?.(draft) };
    const facts = newFacts(submission, { agent: null, now });
    const conversation = readMessages(messages.map(toOpenAi));
    return judgeAlone({ facts, tool: { provider, definition }, conversation, rules: parsed.rules, now });
  };
  return {
    offer: ({ definition }) => definition,
    async pass(tool, draft, messages) {
      try {
        const { verdict, slots, arguments: args } = judgeCall(tool, draft, messages);
        return verdict === "cleared" ? await runTool(tool, args) : refusal(tool, draft, slots);
      } catch (error) {
        if (error instanceof ParaafError) return notRun("invalid", error.message);
        throw error;
      }
    },
  };
}
