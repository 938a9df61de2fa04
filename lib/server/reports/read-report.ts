import { WAIT_BOUNDS, type Report, type ReportQuery } from "@/lib/contract/report";
import type { App } from "../app";
import { rankChecks, ranked, rankGuesses, rankRules, rankTools } from "./rankings";
import { readCourses, readTotals } from "./read-counters";

/** Reads the daily counters only, so its time depends on the length of the period and not on the number of calls. */
export async function readReport({ db }: App, query: ReportQuery): Promise<Report> {
  const [courses, tools, reasons, slots, rules, waits, guesses, checks] = await Promise.all([
    readCourses(db, query),
    readTotals(db, query, "tool"),
    readTotals(db, query, "reason"),
    readTotals(db, query, "slot"),
    readTotals(db, query, "rule"),
    readTotals(db, query, "wait"),
    readTotals(db, query, "guess"),
    readTotals(db, query, "check"),
  ]);
  const heldSlots = slots.map(({ key: [tool, slot, code, owner], count }) => ({ tool, slot, code, owner, count }));
  return {
    ...courses,
    reasons: ranked(reasons, ({ count }) => count).map(({ key: [code, owner], count }) => ({ code, owner, count })),
    tools: rankTools(tools, heldSlots),
    slots: ranked(heldSlots, ({ count }) => count),
    rules: rankRules(rules),
    waits: [...WAIT_BOUNDS, null].map((withinSeconds) => ({
      withinSeconds,
      count: waits.find(({ key: [bound] }) => bound === withinSeconds)?.count ?? 0,
    })),
    guesses: rankGuesses(guesses),
    checks: rankChecks(checks),
  };
}
