import { setImmediate as letOthersRun } from "node:timers/promises";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import { findOpenOfTool, findOpenTools, type OpenCall } from "../db/hot-path";
import { log } from "../log";
import { changeExecution } from "./change-execution";
import { REJUDGE } from "./rejudge-execution";

const AT_A_TIME = 16;

/** Which calls a change of settings can affect. `tool` is asked first, so that the calls of other tools are not read. */
export interface Reach {
  tool: (name: string) => boolean;
  call: (call: OpenCall) => boolean;
}

export const EVERY_CALL: Reach = { tool: () => true, call: () => true };

/** The calls of these tools; with a user, only those on their behalf. */
export function callsOf(provider: string, tools: readonly string[], user: string | null = null): Reach {
  return {
    tool: (name) => tools.includes(name),
    call: (call) => call.provider === provider && (user === null || call.user === user),
  };
}

/**
 * After a change of settings, a few at a time so that agents are not kept waiting. If the process dies halfway nothing
 * slips through, because a review and a claim both judge again.
 */
export async function rejudgeOpenExecutions(app: App, actor: Actor, reach: Reach): Promise<void> {
  const rejudgeOne = ({ id }: OpenCall): Promise<unknown> =>
    changeExecution(app, { plan: REJUDGE, input: { actor, id }, caller: actor }).catch((error: unknown) => {
      if (!(error instanceof ParaafError) || error.code === "unavailable") throw error;
      log.warn({ execution: id, code: error.code }, "An open execution could not be judged again");
    });
  const now = new Date().toISOString();
  for (const tool of (await findOpenTools(app.db.sql, now)).filter(reach.tool)) {
    const open = (await findOpenOfTool(app.db.sql, tool, now)).filter(reach.call);
    for (let start = 0; start < open.length; start += AT_A_TIME) {
      await Promise.all(open.slice(start, start + AT_A_TIME).map(rejudgeOne));
      await letOthersRun();
    }
  }
}
