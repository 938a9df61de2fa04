import type { Block } from "@/lib/contract/conversation";
import { SOURCES, type MessageLocation, type Warning } from "@/lib/contract/slot";
import { BRIEF } from "@/lib/core/request/briefs";
import type { ConversationIndex } from "../index-conversation";
import { firstPassed } from "../results/echo";
import { fieldsEqualTo } from "../results/equal-fields";
import { pointerOf } from "../results/index-results";
import { saysLittle } from "../results/says-little";
import type { SearchValue } from "../search-value";
import type { Search } from "../sources/source";
import { EVERY_SOURCE, SEARCHES } from "../sources/sources";
import { findMentions } from "../spellings/find-mentions";
import { locationOf, quoteOf } from "../text/passage";
import { shown, warn } from "../warnings";
import { findNearMiss } from "./near-miss";

function notPermitted(search: Search): Warning | null {
  if (search.whitelist === EVERY_SOURCE) return null;
  for (const source of SOURCES) {
    const found = SEARCHES[source]({ ...search, whitelist: EVERY_SOURCE });
    if (!found || found.value !== search.sought?.value) continue;
    return warn("source_not_permitted", { source }, "message" in found.location ? found.location : undefined);
  }
  return null;
}

function echoOf(sought: SearchValue, index: ConversationIndex): MessageLocation | null {
  const { returned, passed } = index.results();
  const entered = saysLittle(sought) ? Infinity : firstPassed(sought, passed);
  if (entered === Infinity) return null;
  const node = fieldsEqualTo(sought, returned).find(({ position }) => position > entered);
  const block = node && index.conversation[node.position];
  if (block) return { message: block.message, block: block.block, pointer: pointerOf(node) };
  const mention = findMentions(sought, returned.texts()).at(-1);
  return mention ? locationOf(mention) : null;
}

function notASource(sought: SearchValue, index: ConversationIndex): Warning | null {
  const [mention] = findMentions(sought, index.excluded());
  const block = mention && index.conversation[mention.passage.origin.position];
  if (block) {
    const place = placeOf(block);
    return warn("not_a_source", { place }, locationOf(mention));
  }
  const echo = echoOf(sought, index);
  return echo && warn("not_a_source", { place: "echo" }, echo);
}

function assistantOnly(sought: SearchValue, index: ConversationIndex): Warning | null {
  const mention = findMentions(sought, index.assistant()).at(-1);
  return mention ? warn("assistant_only", undefined, locationOf(mention)) : null;
}

/** For a draft that no source holds: what is near it, and where it does stand. */
export function findHints(search: Search): Warning[] {
  const { sought, index } = search;
  if (!sought || sought.text === "") return [];
  const refused = notPermitted(search);
  if (refused) return [refused];
  const near = findNearMiss(sought, index.user());
  const miss = near && warn("near_miss", { found: shown(quoteOf(near)), draft: shown(sought.value) }, locationOf(near));
  const elsewhere = notASource(sought, index) ?? assistantOnly(sought, index);
  return [miss, elsewhere].filter((warning) => warning !== null && warning !== undefined);
}

function placeOf(block: Block): string {
  if (block.kind === "result") return block.error ? "error" : "orphan";
  if (block.kind === "other") return block.label === BRIEF ? BRIEF : "attachment";
  return "system";
}
