import type { Report } from "@/lib/contract/report";
import type { Metrics } from "./metrics";
import type { Totals } from "./read-counters";

const ROWS = 25;
/** Fewer decisions than this say nothing about a habit. */
const SUSPECT_FROM = 10;
const SUSPECT_QUICK_SHARE = 0.8;

export function ranked<Row>(rows: readonly Row[], size: (row: Row) => number): Row[] {
  return rows.toSorted((a, b) => size(b) - size(a)).slice(0, ROWS);
}

type Last<Metric extends keyof Metrics> = Metrics[Metric] extends [...unknown[], infer Part] ? Part : never;

/** Gathers the counters that differ only in the last part of their key. `of` gives the count for one such part. */
function gathered<Metric extends keyof Metrics>(
  totals: Totals<Metric>,
): { key: Metrics[Metric]; of: (last: Last<Metric>) => number }[] {
  const groups = new Map<string, { key: Metrics[Metric]; counts: Map<unknown, number> }>();
  for (const { key, count } of totals) {
    const name = JSON.stringify(key.slice(0, -1));
    const group = groups.get(name) ?? { key, counts: new Map<unknown, number>() };
    group.counts.set(key.at(-1), count);
    groups.set(name, group);
  }
  return [...groups.values()].map(({ key, counts }) => ({ key, of: (last) => counts.get(last) ?? 0 }));
}

/** `slots` are all the held slots, in any order. */
export function rankTools(totals: Totals<"tool">, slots: Report["slots"]): Report["tools"] {
  const tools = gathered<"tool">(totals).map(({ key: [tool], of }) => ({
    tool,
    calls: of(true) + of(false),
    stopped: of(false),
  }));
  return ranked(tools, ({ stopped }) => stopped)
    .filter(({ stopped }) => stopped > 0)
    .map((row) => {
      const own = slots.filter(({ tool }) => tool === row.tool);
      return { ...row, topReason: ranked(own, ({ count }) => count)[0] ?? null };
    });
}

export function rankRules(totals: Totals<"rule">): Report["rules"] {
  const rules = gathered<"rule">(totals).map(({ key: [rule], of }) => ({ rule, held: of(false), blocked: of(true) }));
  return ranked(rules, ({ held, blocked }) => held + blocked);
}

export function rankGuesses(totals: Totals<"guess">): Report["guesses"] {
  const slots = gathered<"guess">(totals).map(({ key: [tool, slot], of }) => ({
    tool,
    slot,
    adopted: of(true),
    replaced: of(false),
  }));
  return {
    adopted: slots.reduce((sum, { adopted }) => sum + adopted, 0),
    replaced: slots.reduce((sum, { replaced }) => sum + replaced, 0),
    slots: ranked(slots, ({ adopted }) => adopted),
  };
}

/** The suspect ones come first, so that the cut never hides them. */
export function rankChecks(totals: Totals<"check">): Report["checks"] {
  const checks = gathered<"check">(totals).map(({ key: [rule, tool], of }) => {
    const [quick, refused] = [of("quick"), of("refused")];
    const approved = quick + of("considered");
    const suspect = approved >= SUSPECT_FROM && refused === 0 && quick >= approved * SUSPECT_QUICK_SHARE;
    return { rule, tool, approved, quick, refused, suspect };
  });
  const mostDecidedFirst = checks.sort((a, b) => b.approved + b.refused - (a.approved + a.refused));
  return ranked(mostDecidedFirst, ({ suspect }) => Number(suspect));
}
