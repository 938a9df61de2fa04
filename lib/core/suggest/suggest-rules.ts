import { unusedId } from "@/lib/contract/add-rules";
import { ParaafError } from "@/lib/contract/errors";
import type { Suggestion, Suggestions } from "@/lib/contract/suggestion";
import type { Case, Judgement } from "../case";
import type { Tool } from "../facts";
import { judgeAlone } from "../judge-alone";
import { readRule } from "../rules/read-rule";
import type { Rule, RuleSet } from "../rules/rule-set";
import { callsIn, rulesFor, toolUses, type Evidence, type Proposal, type Sample } from "./proposal";
import { proposeChosen } from "./propose-chosen";
import { proposeFreeText } from "./propose-free-text";
import { proposeIntent } from "./propose-intent";
import { proposeReads, reads } from "./propose-reads";
import { proposeRequire } from "./propose-require";

interface Material {
  tools: readonly Tool[];
  calls: readonly Omit<Case, "rules">[];
  inForce: RuleSet;
  /** Awaited after each call and tool, so that a server can answer others meanwhile. */
  pause?: () => Promise<unknown>;
}

interface Draft {
  proposal: Proposal;
  rule: Rule;
  clears: number;
  holds: number;
}

/** A call with more slots than the limit has no judgement. */
function judgeIfAble(c: Case): Judgement | null {
  try {
    return judgeAlone(c);
  } catch (error) {
    if (error instanceof ParaafError) return null;
    throw error;
  }
}

/** One whose names make no valid rule is dropped. */
function draftsOf(proposals: Proposal[], inForce: RuleSet): Draft[] {
  const taken = new Set(inForce.rules.map(({ id }) => id));
  return proposals.flatMap((proposal) => {
    const id = unusedId(
      proposal.id
        .toLowerCase()
        .replace(/[^a-z\d]+/g, "-")
        .slice(-56)
        .replace(/^-/, ""),
      taken,
    );
    taken.add(id);
    const rule = readRule({ id, ...proposal.fields }, 0);
    return Array.isArray(rule) ? [] : { proposal, rule, clears: 0, holds: 0 };
  });
}

/** Judges the call with all the drafts, and then without each that applied. Gives whether it clears with all. */
function measure({ case: c }: Sample, drafts: Draft[]): boolean {
  const judgeWith = (chosen: Draft[]): Judgement | null =>
    judgeIfAble({ ...c, rules: { rules: [...c.rules.rules, ...chosen.map(({ rule }) => rule)] } });
  const whole = judgeWith(drafts);
  const clears = whole?.verdict === "cleared";
  for (const draft of drafts.filter(({ rule }) => whole?.rules.includes(rule.id))) {
    const clearsWithout = judgeWith(drafts.filter((other) => other !== draft))?.verdict === "cleared";
    if (clears !== clearsWithout) draft[clears ? "clears" : "holds"] += 1;
  }
  return clears;
}

function toSuggestion({ proposal: { kind, details, basis }, rule, clears, holds }: Draft, calls: number): Suggestion {
  const changes = [clears > 0 && `clear ${clears}`, holds > 0 && `hold ${holds}`].filter(Boolean).join(" and ");
  const effect = calls === 0 ? "" : `\nIt would ${changes || "change none"} of the ${callsIn(calls)}.`;
  return { kind, rule: rule.fields, details, clears, holds, comment: `${basis}${effect}` };
}

/** A first draft of the rules, from tools and logged calls alone. It leaves out what the rules in force have. */
export async function suggestRules({ tools, calls, inForce, pause }: Material): Promise<Suggestions> {
  const samples: Sample[] = [];
  for (const call of calls) {
    const c = { ...call, rules: inForce };
    const judgement = judgeIfAble(c);
    if (judgement) samples.push({ case: c, judgement });
    await pause?.();
  }

  const evidence: Evidence = { tools: toolUses(tools, samples), samples, inForce };
  const proposals = [...proposeIntent(evidence), ...proposeReads(evidence)];
  for (const tool of evidence.tools) {
    if (reads(tool) || rulesFor(evidence, tool, "pass").length > 0) continue;
    proposals.push(...[proposeFreeText, proposeChosen, proposeRequire].flatMap((propose) => propose(evidence, tool)));
    await pause?.();
  }

  const drafts = draftsOf(proposals, inForce);
  let clearedAfter = 0;
  for (const sample of samples) {
    if (measure(sample, drafts)) clearedAfter += 1;
    await pause?.();
  }
  return {
    calls: samples.length,
    clearedBefore: samples.filter(({ judgement }) => judgement.verdict === "cleared").length,
    clearedAfter,
    items: drafts.map((draft) => toSuggestion(draft, samples.length)),
  };
}
