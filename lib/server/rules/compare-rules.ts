import { ParaafError } from "@/lib/contract/errors";
import type { JsonObject } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import type { VerdictChange } from "@/lib/contract/rules";
import { isOpen } from "@/lib/contract/slot";
import type { Judgement } from "@/lib/core/case";
import { shown } from "@/lib/core/lookup/warnings";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { rejudge } from "@/lib/core/steps/rejudge";
import type { Store } from "../db/connection";
import type { ExecutionRow } from "../db/rows";
import { isOpenAt, statusAt } from "../executions/stored";
import { withLimitsCounted } from "../limits/count-limits";
import { recordedCases, type RecordedCase } from "./recorded-cases";

export interface Comparison {
  difference: VerdictChange;
  /** The ids of the proposed rules that applied. */
  applied: string[];
}

type Outcome = Pick<Judgement, "verdict" | "slots" | "rules" | "arguments">;

/** Limits count what was claimed up to `until`. A call with more slots than the limit is refused outright. */
async function judgeUnder(store: Store, recorded: RecordedCase, rules: RuleSet, until: string): Promise<Outcome> {
  const c = { ...recorded.case, rules };
  try {
    return (await withLimitsCounted(store, { ...recorded.row, until }, c, rejudge(c))).judgement;
  } catch (error) {
    if (error instanceof ParaafError) return { verdict: "blocked", slots: [], rules: [], arguments: {} };
    throw error;
  }
}

function holdingSlots({ slots }: Outcome): Set<string> {
  return new Set(slots.filter((slot) => isOpen(slot) || slot.state === "unmet").map(({ id }) => id));
}

function previewOf(draft: JsonObject): string {
  const values = leavesOf(draft).map(({ value }) => (typeof value === "string" ? value : JSON.stringify(value)));
  return shown(values.join(", "));
}

export function changesVerdict({ before, after }: VerdictChange): boolean {
  return before !== after;
}

/**
 * Judges an execution from its recorded facts, tool and clock under both sets, so that only the edit makes a
 * difference. An open call is taken as it stands, since a save judges that again. Otherwise, or if that shows no change,
 * it is taken as it was submitted, and then as people and revisions left it.
 */
export function compareRules(
  store: Store,
  rules: { inForce: RuleSet; proposed: RuleSet },
  now: string,
): (row: ExecutionRow) => Promise<Comparison | null> {
  const caseAt = recordedCases(store);

  async function compareAt(row: ExecutionRow, seq: number): Promise<Comparison | null> {
    const recorded = await caseAt(seq);
    if (!recorded) return null;
    const takesEffect = isOpenAt(row, now) && seq === row.judgementSeq;
    const until = takesEffect ? now : recorded.case.now;
    const before = await judgeUnder(store, recorded, rules.inForce, until);
    const after = await judgeUnder(store, recorded, rules.proposed, until);
    const [heldBefore, heldAfter] = [holdingSlots(before), holdingSlots(after)];
    const { id, tool, agent, createdAt, judgement } = recorded.row;
    // What a person has put right is judged, so the model's guess must not be shown as what would clear.
    const { draft, approvals } = recorded.case.facts;
    const isAnswered = approvals.some(({ kind, voidedAt }) => kind === "answer" && voidedAt === null);
    return {
      difference: {
        ...{ id, tool, agent, createdAt, judgement, takesEffect },
        status: statusAt(row, now),
        values: previewOf(isAnswered ? before.arguments : draft),
        before: before.verdict,
        after: after.verdict,
        opened: [...heldAfter].filter((slot) => !heldBefore.has(slot)),
        closed: [...heldBefore].filter((slot) => !heldAfter.has(slot)),
      },
      applied: after.rules,
    };
  }

  return async (row) => {
    const [first, second] = isOpenAt(row, now) ? [row.judgementSeq, row.seq] : [row.seq, row.judgementSeq];
    const one = await compareAt(row, first);
    if (!one || changesVerdict(one.difference) || first === second) return one;
    const other = await compareAt(row, second);
    return other && changesVerdict(other.difference) ? other : one;
  };
}
