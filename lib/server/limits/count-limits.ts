import type { JsonObject } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import type { Case, Judgement, Step } from "@/lib/core/case";
import type { Tally } from "@/lib/core/facts";
import { isPointer } from "@/lib/core/pointers";
import { keysIn } from "@/lib/core/rules/limits/allowance";
import { drawsOf, talliesOf } from "@/lib/core/rules/limits/tally";
import { namesTool } from "@/lib/core/rules/scope";
import { rejudge } from "@/lib/core/steps/rejudge";
import type { Reader } from "../db/connection";
import { findClaimed, findClaimedTools, type ClaimedRow, type Narrowing } from "../db/find-claimed";
import type { ExecutionRow } from "../db/rows";
import { instant } from "../executions/stored";
import { tagFor } from "../executions/tags";
import { readShares } from "./read-shares";

/** The call that is being judged. With `until`, what was claimed later is left out, as for a trial on history. */
type Counting = Pick<ExecutionRow, "id" | "agent" | "user" | "conversation"> & { until?: string };

/** The one key that the database goes by. The others are compared afterwards. */
function narrowingOf(per: readonly string[], call: Counting, args: JsonObject): Narrowing {
  for (const by of ["conversation", "user"] as const) {
    if (per.includes(by)) return { by, values: [call[by] ?? ""] };
  }
  const longestOf = (texts: string[]): string => texts.reduce((a, b) => (b.length > a.length ? b : a), "");
  const [texts] = per
    .filter(isPointer)
    .map((pointer) => keysIn(valueAt(args, pointer)).map((key) => longestOf(key.map(({ value }) => String(value)))))
    .sort((a, b) => longestOf(b).length - longestOf(a).length);
  if (texts) return { by: "tags", values: [...new Set(texts.map(tagFor.value))] };
  return per.includes("agent") ? { by: "agent", values: [call.agent] } : { by: "none", values: [] };
}

/** What is used of each allowance that the judged call draws on. It only reads, and gives `[]` if no limit applies. */
export async function countLimits(
  store: Reader,
  call: Counting,
  c: Case & { now: string },
  judgement: Judgement,
): Promise<Tally[]> {
  const draws = drawsOf(c, judgement);
  const tools = draws.length === 0 ? [] : await findClaimedTools(store.sql);
  // A scheduled call is measured against the period in which it will run.
  const runsAt = Math.max(Date.parse(c.now), Date.parse(judgement.notBefore ?? c.now));
  const tallies: Tally[] = [];
  for (const draw of draws) {
    const { rule } = draw;
    const { per, within } = rule.limit;
    const isPerConversation = per.includes("conversation");
    if (isPerConversation && call.conversation === null) continue;
    const inScope = tools.filter((tool) => namesTool(rule.scope.tool, tool, null) !== false);
    const since = within ? instant(runsAt - within.milliseconds) : "";
    const counts = ({ id, agent, claimedAt }: ClaimedRow): boolean =>
      id !== call.id && claimedAt <= (call.until ?? claimedAt) && (!isPerConversation || agent === call.agent);
    const found = await findClaimed(store.sql, inScope, since, narrowingOf(per, call, judgement.arguments));
    const rows = found.filter(counts);
    const shares = await readShares(store, rule, rows);
    tallies.push(
      ...talliesOf(
        draw,
        rows.map(({ id, claimedAt }, position) => [{ execution: id, at: claimedAt }, shares[position] ?? null]),
      ),
    );
  }
  return tallies;
}

/**
 * Which calls count hangs on what would run, so they are counted after a step, which is then judged again if the count
 * is news. Every step that is stored passes through here.
 */
export async function withLimitsCounted(
  store: Reader,
  call: Counting,
  c: Case & { now: string },
  step: Step,
): Promise<Step> {
  const counted = await countLimits(store, call, c, step.judgement);
  const isKnown = JSON.stringify(step.facts.counted ?? []) === JSON.stringify(counted);
  return isKnown ? step : rejudge({ ...c, facts: { ...step.facts, counted } });
}
