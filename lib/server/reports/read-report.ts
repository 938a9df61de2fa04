import type { Caller } from "@/lib/contract/access";
import { WAIT_BOUNDS, type Report, type ReportQuery } from "@/lib/contract/report";
import type { App } from "../app";
import { rankChecks, ranked, rankGuesses, rankRules, rankTools } from "./rankings";
import { byCourse, countersSeenBy, readCourses, readTotals } from "./read-counters";

/** Reads the counters only, and no call. */
export async function readReport({ db }: App, caller: Caller, asked: ReportQuery): Promise<Report> {
  const query = { ...asked, sees: await countersSeenBy(db, caller) };
  const [courses, needed, tools, reasons, slots, rules, waits, guesses, checks] = await Promise.all([
    readCourses(db, query),
    readTotals(db, query, "needed"),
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
    timeZone: query.timeZone,
    ...courses,
    neededPerson: byCourse(needed),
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
