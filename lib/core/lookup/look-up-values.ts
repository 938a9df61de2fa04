import { sameJson } from "@/lib/contract/json";
import { SOURCES, type Source } from "@/lib/contract/slot";
import { citedValue, findCited } from "./citation";
import { allotMentions } from "./doubt/allot-mentions";
import { isKeyFound } from "./doubt/unnamed-key";
import { findHints } from "./hints/find-hints";
import type { ConversationIndex } from "./index-conversation";
import { valuesBeside } from "./results/about-call";
import { checkRoles } from "./roles/check-roles";
import { asTheUserGaveThem } from "./roles/converted";
import { toSearchValue, type SearchValue } from "./search-value";
import type { Found, Search } from "./sources/source";
import { EVERY_SOURCE, SEARCHES } from "./sources/sources";
import type { Finding, SlotToFill } from "./types";
import { shown, warn } from "./warnings";

function toFinding({ warnings, node, ...hit }: Found & { source: Source }, searched: Source[]): Finding {
  return { hit, searched, warnings, ...(node && { node }) };
}

function searchSources(search: Search): Finding {
  const searched: Source[] = [];
  let shared: Finding | undefined;
  for (const source of SOURCES) {
    if (!search.whitelist.sources.includes(source)) continue;
    searched.push(source);
    const found = SEARCHES[source](search);
    if (!found) continue;
    const finding = toFinding({ source, ...found }, searched);
    // Words that count for another slot are no hit for this one, so a later source may still hold the value.
    if (found.warnings[0]?.code === "used_elsewhere") shared ??= finding;
    else if (!shared || !found.doubt || source === "preset") return finding;
  }
  return shared ?? { hit: null, searched, warnings: [] };
}

/** A citation picks the place that is shown. It never lifts a doubt, or sets a saved preset aside. */
function withCitation(finding: Finding, cited: (Found & { source: Source }) | null): Finding {
  if (!cited) return { ...finding, warnings: [...finding.warnings, warn("citation_failed")] };
  const isAsGood = finding.hit?.doubt === false ? !cited.doubt : cited.doubt && finding.hit?.source === cited.source;
  if (!isAsGood) return finding;
  return toFinding(cited, [...new Set([...finding.searched, cited.source])]);
}

function withKeyChecked(finding: Finding, { field, unnamedKeys = [field.name] }: SlotToFill, search: Search): Finding {
  const { hit } = finding;
  // A preset and the host's state hold the value under this very key.
  if (field.named || !hit || !("message" in hit.location)) return finding;
  const key = unnamedKeys.find((candidate) => !isKeyFound(candidate, search.index, search.whitelist));
  if (key === undefined) return finding;
  return {
    ...finding,
    hit: { ...hit, doubt: true },
    warnings: [...finding.warnings, warn("unnamed_key", { key: shown(key) })],
  };
}

function lookUp(wanted: SlotToFill, search: Search): Finding {
  const { draft, citation } = wanted;
  const cited = citation && findCited(search, citation);
  // Where the draft lacks the field, a preset comes first, and only a pointer that holds supplies a value.
  const saved = draft === undefined ? searchSources({ ...search, sought: null, said: null }) : null;
  if (saved && (saved.hit || !cited)) return cited === null ? withCitation(saved, null) : saved;

  const found = searchSources(search);
  const finding = withKeyChecked(cited === undefined ? found : withCitation(found, cited), wanted, search);
  return finding.hit ? finding : { ...finding, warnings: [...finding.warnings, ...findHints(search)] };
}

/** Rows that seek the same value for the same field share one `SearchValue`, and so one search of the text. */
function soughtBySlot(index: ConversationIndex, wanted: readonly SlotToFill[]): Map<string, SearchValue> {
  const known = new Map<string, SearchValue>();
  const bySlot = new Map<string, SearchValue>();
  for (const { slot, draft, field, citation } of wanted) {
    const value = draft === undefined ? citedValue(index, citation) : draft;
    if (value === undefined) continue;
    const key = JSON.stringify([slot.replace(/\/\d+(?=\/|$)/g, "/*"), value]);
    const twin = known.get(key);
    const sought = twin?.field && sameJson(twin.field, field) ? twin : toSearchValue(value, field);
    known.set(key, sought);
    bySlot.set(slot, sought);
  }
  return bySlot;
}

/** Searches the permitted sources for each value, in order, and stops at the first hit. */
export function lookUpValues(
  index: ConversationIndex,
  wanted: readonly SlotToFill[],
  facts: Search["facts"],
): Map<string, Finding> {
  const sought = asTheUserGaveThem(soughtBySlot(index, wanted), index);
  const said = allotMentions(sought, index);
  const besideOf = valuesBeside(sought);
  const findings = new Map(
    wanted.map((one) => {
      const { slot, whitelist = EVERY_SOURCE } = one;
      const search = {
        index,
        facts,
        slot,
        whitelist,
        sought: sought.get(slot) ?? null,
        said: said.get(slot) ?? null,
        beside: besideOf(slot),
      };
      return [slot, lookUp(one, search)];
    }),
  );
  return checkRoles(wanted, findings, sought, index, facts);
}
