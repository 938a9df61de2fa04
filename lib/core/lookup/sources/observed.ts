import type { ResultBlock } from "@/lib/contract/conversation";
import type { MessageLocation } from "@/lib/contract/slot";
import type { ConversationIndex } from "../index-conversation";
import { measureOf } from "../numbers/measure";
import { isListed } from "../records/listing";
import { howMuchAbout } from "../results/about-call";
import { callsHolding, firstPassed } from "../results/echo";
import { fieldsEqualTo } from "../results/equal-fields";
import { locationOfNode, type Node } from "../results/index-results";
import { howTelling } from "../results/most-telling";
import { isRelated, isYesOrNo, saysLittle } from "../results/says-little";
import type { SearchValue } from "../search-value";
import { findMentions } from "../spellings/find-mentions";
import { hasSameLetters } from "../spellings/same-letters";
import { lazy } from "../text/lazy";
import { nearness } from "../text/nearness";
import { locationOf } from "../text/passage";
import type { Whitelist } from "../types";
import { warn } from "../warnings";
import type { Found, SearchSource } from "./source";

type InResult = Found & { location: MessageLocation };
/** The result at a position, if it may vouch for the value. */
type Vouching = (position: number) => ResultBlock | null;

function vouchingFor(sought: SearchValue, index: ConversationIndex, whitelist: Whitelist): Vouching {
  const { passed } = index.results();
  const entered = lazy(() => firstPassed(sought, passed));
  const calls = lazy(() => callsHolding(sought, passed));
  return (position) => {
    const block = index.conversation[position];
    if (block?.kind !== "result" || !whitelist.admits(block.tool ?? "")) return null;
    // What the agent passed in and could not be read may have been this value.
    return position > Math.min(entered(), passed.unreadFrom) || (saysLittle(sought) && calls().has(block.call ?? -1))
      ? null
      : block;
  };
}

/** What a search lists says what there is, not how many the user wants, or whether they want it. */
function isChoiceOfTheUser(sought: SearchValue): boolean {
  return isYesOrNo(sought) || (/^\d\d?$/.test(sought.text) && !/^(?:code|money)$/.test(measureOf(sought).kind));
}

function inField(sought: SearchValue, node: Node, index: ConversationIndex): InResult {
  const isRespelled = typeof node.value !== "object" && String(node.value) !== sought.text;
  const location = locationOfNode(node, index.conversation);
  return {
    value: sought.value,
    location,
    ...(isRespelled && { readAs: sought.text }),
    node,
    doubt: false,
    warnings: [],
  };
}

function* wholeFields(
  sought: SearchValue,
  index: ConversationIndex,
  vouching: Vouching,
  beside: readonly SearchValue[],
): Generator<InResult> {
  const { returned } = index.results();
  const little = saysLittle(sought);
  const fields = fieldsEqualTo(sought, returned)
    .toReversed()
    .flatMap((node) => {
      const result = vouching(node.position);
      if (!result || (typeof node.value === "string" && !hasSameLetters(sought, node.value))) return [];
      const tool = result.tool ?? "";
      if (little && (!isRelated(sought, node, tool) || (isListed(node) && isChoiceOfTheUser(sought)))) return [];
      return [{ node, rank: howTelling(sought, node, tool), about: lazy(() => howMuchAbout(node, beside, index)) }];
    });
  for (const { node } of fields.sort((a, b) => b.rank - a.rank || b.about() - a.about())) {
    yield inField(sought, node, index);
  }
  if (little) return;
  // A record may be filed under its id. A plain word as a key is the name of a field, and no value.
  for (const node of /[\d@./]/.test(sought.text) ? (returned.byKey.get(sought.text)?.slice(0, 100) ?? []) : []) {
    if (vouching(node.position)) yield { ...inField(sought, node, index), readAs: undefined };
  }
}

function* runningText(
  sought: SearchValue,
  index: ConversationIndex,
  vouching: Vouching,
  whitelist: Whitelist,
): Generator<InResult> {
  const little = saysLittle(sought);
  const doubted: InResult[] = [];
  for (const mention of findMentions(sought, index.results().returned.texts())) {
    const tool = vouching(mention.passage.origin.position)?.tool;
    if (tool === undefined || tool === null) continue;
    const hasUnit =
      mention.reach !== undefined && mention.reach.end - mention.reach.start > mention.end - mention.start;
    if (little && !hasUnit && nearness(mention, sought.stems) === 0) continue;
    const warnings = [
      ...(whitelist.trusts(tool) ? [] : [warn("running_text", { tool })]),
      ...(mention.otherwise === undefined ? [] : [warn("reads_two_ways", { other: mention.otherwise })]),
    ];
    const readAs = mention.readAs === undefined ? {} : { readAs: mention.readAs };
    const found = {
      value: sought.value,
      location: locationOf(mention),
      ...readAs,
      doubt: warnings.length > 0,
      warnings,
    };
    if (found.doubt) doubted.push(found);
    else yield found;
  }
  yield* doubted;
}

/** Each place in a tool's result that vouches for the value, the best first. */
export function* observations(
  sought: SearchValue,
  index: ConversationIndex,
  whitelist: Whitelist,
  beside: readonly SearchValue[] = [],
): Generator<InResult> {
  const vouching = vouchingFor(sought, index, whitelist);
  yield* wholeFields(sought, index, vouching, beside);
  yield* runningText(sought, index, vouching, whitelist);
}

export const observed: SearchSource = ({ sought, index, whitelist, beside }) => {
  const [first] = sought ? observations(sought, index, whitelist, beside) : [];
  return first ?? null;
};
