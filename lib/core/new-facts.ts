import type { Submission } from "@/lib/contract/submission";
import type { Facts } from "./facts";

/** The facts of a first judgement. The caller adds what only storage knows: presets, earlier values and a twin. */
export function newFacts(
  submission: Omit<Submission, "messages">,
  context: { agent: string | null; now: string | null },
): Facts {
  return {
    tool: submission.tool,
    agent: context.agent,
    user: submission.user ?? null,
    locale: submission.locale ?? null,
    timeZone: submission.timeZone ?? null,
    draft: submission.arguments,
    intent: submission.intent ?? {},
    citations: submission.citations ?? {},
    ...(submission.delegated && { delegated: true }),
    state: submission.state ?? {},
    arrivals: [{ from: 0, at: context.now }],
    presets: [],
    earlier: [],
    approvals: [],
    repeat: false,
    revised: false,
  };
}
