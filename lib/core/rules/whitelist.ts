import { SOURCES } from "@/lib/contract/slot";
import type { Whitelist } from "../lookup/types";
import { overlaps } from "../pointers";
import { withVerb, type Applying } from "./applying-rules";
import { matchesGlob } from "./glob";
import { OBSERVED_BY } from "./rule-fields";

/** The `sources` rules for a slot. One for a field inside the slot's value counts for the whole value. */
export function narrowingRules(rules: readonly Applying[], slot: string): Applying<"sources">[] {
  return withVerb(rules, "sources").filter((rule) => rule.pointers.some((pointer) => overlaps(pointer, slot)));
}

/** What all of these rules permit. */
export function whitelistOf(rules: readonly Applying<"sources">[]): Whitelist {
  const admits = (tool: string): boolean =>
    rules.every((rule) => rule.sources.includes("observed") || namesTool(rule, tool));
  return {
    sources: SOURCES.filter((source) =>
      rules.every((rule) => rule.sources.some((entry) => entry === source || entry.startsWith(`${source}:`))),
    ),
    admits,
    trusts: (tool) => admits(tool) && rules.some((rule) => rule.sure && namesTool(rule, tool)),
  };
}

function namesTool({ sources }: Applying<"sources">, tool: string): boolean {
  return sources.some((entry) => entry.startsWith(OBSERVED_BY) && matchesGlob(entry.slice(OBSERVED_BY.length), tool));
}
