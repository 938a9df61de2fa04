import type { Field } from "@/lib/contract/form";
import type { Slot, Warning } from "@/lib/contract/slot";
import { lookUpValues } from "../lookup/look-up-values";
import { linksIn } from "../lookup/text/links";
import { shown, warn } from "../lookup/warnings";
import { covers } from "../pointers";
import { withVerb } from "../rules/applying-rules";
import { narrowingRules, whitelistOf } from "../rules/whitelist";
import type { PreparedCase } from "./prepared-case";
import { needingApproval } from "./new-slot";
import { ruleReason } from "./reasons";

/** For the whole call. A link beyond these is not looked up, and so needs approval. */
const MOST_LINKS = 100;
const MOST_WARNINGS = 10;

function fieldFor(link: string): Field {
  const name = /^[\d .-]+$/.test(link) ? "account_number" : "link";
  return { name, title: name, description: "", schema: {}, required: true, named: true };
}

/** The slots, with each text that a `check: links` rule waives waiting for approval if a link in it has no source. */
export function checkLinks(slots: Slot[], { draftRules, facts, index }: PreparedCase): Slot[] {
  const checking = withVerb(draftRules, "waive").filter(({ check }) => check === "links");
  let links = 0;
  return slots.map((slot) => {
    const rule = checking.find(({ pointers }) => pointers.some((pointer) => covers(pointer, slot.id)));
    if (!rule || slot.state !== "waived") return slot;
    const whitelist = whitelistOf(narrowingRules(draftRules, slot.id));
    const doubtOf = (link: string): Warning[] => {
      // Under an id that no field has, the text's own preset and state say nothing of the link.
      const wanted = { slot: `${slot.id}/~link`, draft: link, field: fieldFor(link), whitelist };
      const [finding] = links++ < MOST_LINKS ? lookUpValues(index, [wanted], facts).values() : [];
      if (finding?.hit?.doubt === false) return [];
      const location = finding?.hit && "message" in finding.hit.location ? finding.hit.location : undefined;
      return [warn("link_in_doubt", { link: shown(link) }, location)];
    };
    const doubts = linksIn(String(slot.value)).flatMap(doubtOf).slice(0, MOST_WARNINGS);
    if (doubts.length === 0) return slot;
    return needingApproval({ ...slot, reasons: [], warnings: doubts }, [ruleReason("needs_approval", rule)]);
  });
}
