import { valueAt } from "@/lib/contract/pointer";
import { SOURCES, type Source } from "@/lib/contract/slot";
import type { ConversationIndex } from "./index-conversation";
import { toSought } from "./sought";
import type { Search } from "./sources/source";
import { SEARCHES } from "./sources/sources";
import { findMentions } from "./spellings/find-mentions";
import type { Finding, Wanted, Whitelist } from "./types";
import { warn } from "./warnings";

const EVERY_SOURCE: Whitelist = { sources: SOURCES, admits: () => true, trusts: () => false };

function searchSources(search: Search): Finding {
  const searched: Source[] = [];
  for (const source of SOURCES.filter((candidate) => search.whitelist.sources.includes(candidate))) {
    searched.push(source);
    const found = SEARCHES[source](search);
    if (!found) continue;
    const { warnings, ...hit } = found;
    return { hit: { ...hit, source }, searched, warnings };
  }
  return { hit: null, searched, warnings: [] };
}

function lookUp(index: ConversationIndex, wanted: Wanted, facts: Search["facts"]): Finding {
  const { slot, citation, field, whitelist = EVERY_SOURCE } = wanted;
  const block = citation && index.conversation.find((it) => it.message === citation.message && it.kind === "result");
  const pointed = block?.kind === "result" && citation && "pointer" in citation;
  const draft = wanted.draft === undefined && pointed ? valueAt(block.json, citation.pointer) : wanted.draft;
  const sought = draft === undefined ? null : toSought(draft, field);
  const [mention] = sought ? findMentions(sought, index.user()) : [];
  const search = { index, facts, slot, sought, whitelist, said: mention ? { mention, doubts: [] } : null };
  const finding = searchSources(search);
  if (!citation || searchSources({ ...search, cited: ({ message }) => message === citation.message }).hit)
    return finding;
  return { ...finding, warnings: [...finding.warnings, warn("citation_failed")] };
}

/** Searches the permitted sources for each value, in order, and stops at the first hit. */
export function lookUpValues(
  index: ConversationIndex,
  wanted: readonly Wanted[],
  facts: Search["facts"],
): Map<string, Finding> {
  return new Map(wanted.map((one) => [one.slot, lookUp(index, one, facts)]));
}
