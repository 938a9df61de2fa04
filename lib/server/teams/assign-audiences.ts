import { setImmediate as letOthersRun } from "node:timers/promises";
import { UNLISTED } from "@/lib/core/checklist/read-checklist";
import { applyingRules } from "@/lib/core/rules/applying-rules";
import { teamsAmong } from "@/lib/core/rules/teams";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { App } from "../app";
import { settingsInForce, settingsOf } from "../catalogue/settings";
import { replaceAudience } from "../db/replace-audience";
import type { ExecutionRow, Prisma } from "../db/rows";
import { OPEN_STATUSES, parseRecord, type RecordedJudgement } from "../executions/stored";
import { findMessages } from "../messages/load-messages";
import { audienceOf } from "./audience";
import { teamRulesOf, type TeamRules } from "./team-rules";
import { teamRulesFor } from "./visibility";

const AT_A_TIME = 200;

/** The version of the rules under which this process has seen every execution with an audience. */
const finishedFor = new WeakMap<App, number>();

/** One damaged record must not keep the calls behind it hidden. */
async function judgementOf({ db }: App, row: ExecutionRow): Promise<RecordedJudgement | undefined> {
  const record = await db.prisma.ledgerRecord.findUnique({ where: { seq: row.judgementSeq } });
  try {
    return parseRecord(record?.content)?.judged;
  } catch {
    return undefined;
  }
}

/** As the call was last judged. Of one that is erased or damaged only the names are known. */
async function audienceUnder(app: App, rules: TeamRules, row: ExecutionRow): Promise<string[]> {
  const byNames = teamRulesFor(rules, row);
  const judged = byNames.length === 0 ? undefined : await judgementOf(app, row);
  const { slots = [], arguments: args = {} } = judged?.judgement ?? {};
  const messages = judged && byNames.some(({ scope }) => scope.when) && (await findMessages(app.db, judged.messages));
  if (!messages) return audienceOf({ teams: teamsAmong(byNames), slots });

  const tool = { provider: row.provider, definition: UNLISTED };
  const c = { facts: judged.facts, tool, conversation: readMessages(messages), rules, now: judged.now };
  const unknown = slots.filter(({ kind, state }) => kind === "value" && state === "unknown").map(({ id }) => id);
  return audienceOf({ teams: teamsAmong(applyingRules("team", { case: c, args, unknown })), slots });
}

/** Says whether these rules are still in force. A call that was judged meanwhile has its audience from that. */
async function assign(app: App, rules: TeamRules, rows: readonly ExecutionRow[]): Promise<boolean> {
  const audiences = new Map<number, [number, string[]]>();
  for (const row of rows) audiences.set(row.judgementSeq, [row.seq, await audienceUnder(app, rules, row)]);
  return app.transaction(async (tx) => {
    if (teamRulesOf((await settingsOf(tx)).rules)?.basis !== rules.basis) return false;
    const where = { seq: { in: rows.map(({ seq }) => seq) } };
    const now = await tx.prisma.execution.findMany({ where, select: { judgementSeq: true } });
    const unchanged = now.map(({ judgementSeq }) => audiences.get(judgementSeq)).filter((each) => each !== undefined);
    await replaceAudience(tx.sql, rules.basis, unchanged);
    return true;
  });
}

async function assignAll(
  app: App,
  rules: TeamRules,
  among: Prisma.ExecutionWhereInput,
  stop: AbortSignal,
): Promise<boolean> {
  for (let before: number | undefined; !stop.aborted; await letOthersRun()) {
    const where = { ...among, seq: { lt: before }, audience: { none: { basis: rules.basis } } };
    const rows = await app.db.prisma.execution.findMany({ where, orderBy: { seq: "desc" }, take: AT_A_TIME });
    if (rows.length === 0) return true;
    if (!(await assign(app, rules, rows))) break;
    before = rows.at(-1)?.seq;
  }
  return false;
}

/**
 * Works out who sees the calls from before the `team` rules in force: the open ones first, then from the newest back.
 * Until a call's turn no operator sees it, so it is safe to stop at any point.
 */
export async function assignAudiences(app: App, stop: AbortSignal): Promise<void> {
  const settings = await settingsInForce(app.db);
  const rules = teamRulesOf(settings.rules);
  if (!rules || finishedFor.get(app) === settings.rulesVersion) return;
  const open = { status: { in: OPEN_STATUSES }, shadow: 0 };
  const isFinished = (await assignAll(app, rules, open, stop)) && (await assignAll(app, rules, {}, stop));
  if (isFinished) finishedFor.set(app, settings.rulesVersion);
}
