import { ParaafError } from "@/lib/contract/errors";
import type { JsonObject } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import type { VerdictChange } from "@/lib/contract/rules";
import { isOpen } from "@/lib/contract/slot";
import type { Case, Judgement, Tool } from "@/lib/core/case";
import { judge } from "@/lib/core/judge";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { readDefinition } from "../catalogue/read-definition";
import type { Store } from "../db/connection";
import type { ExecutionRow } from "../db/rows";
import { parseRecord, type Judged } from "../executions/stored";
import { loadMessages } from "../messages/load-messages";

export interface Comparison {
  difference: VerdictChange;
  /** The ids of the proposed rules that applied. */
  applied: string[];
}

interface TwoRuleSets {
  inForce: RuleSet;
  proposed: RuleSet;
}

const PREVIEW_LENGTH = 120;

/** A call with more slots than the limit is refused outright. */
function judgeOrRefuse(c: Case): Pick<Judgement, "verdict" | "slots" | "rules"> {
  try {
    return judge(c);
  } catch (error) {
    if (error instanceof ParaafError) return { verdict: "blocked", slots: [], rules: [] };
    throw error;
  }
}

function holdingSlots({ slots }: Pick<Judgement, "slots">): Set<string> {
  return new Set(slots.filter((slot) => isOpen(slot) || slot.state === "unmet").map(({ id }) => id));
}

function previewOf(draft: JsonObject): string {
  const values = leavesOf(draft).map(({ value }) => (typeof value === "string" ? value : JSON.stringify(value)));
  return values.join(", ").slice(0, PREVIEW_LENGTH).toWellFormed();
}

function compareCase(recorded: Omit<Case, "rules">, row: ExecutionRow, rules: TwoRuleSets): Comparison {
  const before = judgeOrRefuse({ ...recorded, rules: rules.inForce });
  const after = judgeOrRefuse({ ...recorded, rules: rules.proposed });
  const [heldBefore, heldAfter] = [holdingSlots(before), holdingSlots(after)];
  const { id, tool, agent, createdAt, judgement } = row;
  return {
    difference: {
      ...{ id, tool, agent, createdAt, judgement },
      values: previewOf(recorded.facts.draft),
      before: before.verdict,
      after: after.verdict,
      opened: [...heldAfter].filter((slot) => !heldBefore.has(slot)),
      closed: [...heldBefore].filter((slot) => !heldAfter.has(slot)),
    },
    applied: after.rules,
  };
}

/**
 * Judges an execution from its recorded facts, tool and clock under both sets, so that only the edit makes a
 * difference. It takes the call as submitted; if that gives the same verdict, as people and revisions left it.
 */
export function compareRules(store: Store, rules: TwoRuleSets): (row: ExecutionRow) => Promise<Comparison | null> {
  const tools = new Map<string, Tool | null>();
  async function toolOf(
    { provider, tool: name }: ExecutionRow,
    { toolVersion: version }: Judged,
  ): Promise<Tool | null> {
    const key = JSON.stringify([provider, name, version]);
    if (!tools.has(key)) {
      const definition = await readDefinition(store, { provider, name, version });
      tools.set(key, definition && { provider, definition });
    }
    return tools.get(key) ?? null;
  }

  async function compareAt(seq: number): Promise<Comparison | null> {
    const record = parseRecord((await store.prisma.ledgerRecord.findUnique({ where: { seq } }))?.content);
    if (!record?.judged) return null;
    const { row, judged } = record;
    const conversation = readMessages(await loadMessages(store, judged.messages));
    return compareCase(
      { facts: judged.facts, tool: await toolOf(row, judged), conversation, now: judged.now },
      row,
      rules,
    );
  }

  const changesVerdict = ({ difference }: Comparison): boolean => difference.before !== difference.after;
  return async (row) => {
    const first = await compareAt(row.seq);
    if (!first || changesVerdict(first) || row.judgementSeq === row.seq) return first;
    const last = await compareAt(row.judgementSeq);
    return last && changesVerdict(last) ? last : first;
  };
}
