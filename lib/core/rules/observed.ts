import type { CallBlock, ResultBlock } from "@/lib/contract/conversation";
import { isJsonObject, sameJson } from "@/lib/contract/json";
import { toSegments } from "@/lib/contract/pointer";
import type { RuleInput } from "./rule-set";

/**
 * The tool's newest result whose call agrees with the arguments on every name that they share, so that a rule reads
 * this order and not the last one looked at. A text says why there is nothing to read yet.
 */
export function observedResult({ case: c, args, unknown }: RuleInput, tool: string): ResultBlock | string | undefined {
  const unsettled = new Set(unknown.map((pointer) => toSegments(pointer)[0]));
  const results = c.conversation.filter(
    (block): block is ResultBlock => block.kind === "result" && block.tool === tool,
  );
  for (const result of results.toReversed()) {
    const call = c.conversation[result.call ?? -1] as CallBlock | undefined;
    const passed = call?.arguments;
    if (!isJsonObject(passed)) continue;
    const names = Object.keys(passed);
    const shared = names.filter((name) => Object.hasOwn(args, name) && !unsettled.has(name));
    if (!shared.every((name) => sameJson(args[name], passed[name]))) continue;

    const waitingFor = names.find((name) => unsettled.has(name));
    if (waitingFor !== undefined) return `/${waitingFor} is not known yet`;
    // One call's result can come in several blocks. An older success may be just what a failure has outdated.
    const blocks = results.filter((block) => block.call === result.call);
    if (blocks.some((block) => block.error)) return `the newest result of ${tool} is an error`;
    return blocks.findLast((block) => block.json !== undefined) ?? result;
  }
  return undefined;
}
