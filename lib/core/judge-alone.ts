import type { CallBlock } from "@/lib/contract/conversation";
import { isJsonObject, sameJson } from "@/lib/contract/json";
import type { Case, Judgement } from "./case";
import { judge } from "./judge";
import { drawsOf, shareOf, talliesOf } from "./rules/limits/tally";
import type { RuleInput } from "./rules/expression";

/** Those that have a result and no error, and those that wait for one ahead of the call that is being judged. */
function callsThatRan({ conversation, facts }: Case): [CallBlock, number][] {
  const failed = new Map<number | null, boolean>();
  for (const block of conversation) {
    if (block.kind === "result") failed.set(block.call, block.error || failed.get(block.call) === true);
  }
  const calls = [...conversation.entries()].flatMap(([position, block]): [CallBlock, number][] =>
    block.kind === "call" ? [[block, position]] : [],
  );
  const [, own = -1] =
    calls.findLast(
      ([call, position]) => !failed.has(position) && call.tool === facts.tool && sameJson(call.arguments, facts.draft),
    ) ?? [];
  return calls.filter(([, position]) => (failed.has(position) ? !failed.get(position) : position < own));
}

function asItRan(c: Case, call: CallBlock, position: number): RuleInput {
  const facts = { ...c.facts, tool: call.tool };
  const tool = call.tool === c.facts.tool ? c.tool : null;
  const args = isJsonObject(call.arguments) ? call.arguments : {};
  return { case: { ...c, facts, tool, conversation: c.conversation.slice(0, position) }, args, unknown: [] };
}

/** Judges with no server. Limits then count the earlier calls in the case's own messages, whenever those were made. */
export function judgeAlone(c: Case): Judgement {
  const uncounted = judge(c);
  const draws = drawsOf(c, uncounted);
  if (draws.length === 0) return uncounted;
  const ran = callsThatRan(c);
  const counted = draws.flatMap((draw) =>
    talliesOf(
      draw,
      ran.map(([call, position]) => [{ message: call.message }, shareOf(draw.rule, asItRan(c, call, position))]),
    ),
  );
  return judge({ ...c, facts: { ...c.facts, counted } });
}
