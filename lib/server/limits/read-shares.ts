import { UNLISTED } from "@/lib/core/checklist/read-checklist";
import { newFacts } from "@/lib/core/new-facts";
import { rememberByIdentity } from "@/lib/core/remember";
import type { LimitRule } from "@/lib/core/rules/limits/allowance";
import { shareOf, type Share } from "@/lib/core/rules/limits/tally";
import type { RuleInput } from "@/lib/core/rules/expression";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { Reader } from "../db/connection";
import type { ClaimedRow } from "../db/find-claimed";
import { findExecutionsBySeq } from "../db/hot-path";
import { parseStored, type StoredExecution } from "../executions/stored";
import { loadMessages } from "../messages/load-messages";

const MAX_REMEMBERED = 100_000;
const AT_A_TIME = 200;

/** What ran never changes, short of an erasure. So each record is read once for a rule, not once for each call. */
const sharesUnder = rememberByIdentity<LimitRule, Map<string, Share | null>>(() => new Map());

function versionOf({ id, judgementSeq, erasedAt }: Pick<ClaimedRow, "id" | "judgementSeq" | "erasedAt">): string {
  return `${id} ${judgementSeq} ${erasedAt}`;
}

/** Of an erased execution only the tool and the agent are left. Only a `when` can read the messages. */
async function asItRan(store: Reader, rule: LimitRule, { row, judged }: StoredExecution): Promise<RuleInput> {
  const now = row.claimedAt;
  const facts = judged?.facts ?? newFacts({ tool: row.tool, arguments: {} }, { agent: row.agent, now });
  const conversation = judged && rule.scope.when ? readMessages(await loadMessages(store, judged.messages)) : [];
  const tool = { provider: row.provider, definition: UNLISTED };
  return {
    case: { facts, tool, conversation, now },
    args: judged?.judgement.arguments ?? {},
    unknown: [],
  };
}

/** What each of these executions has used under the rule, in their order. */
export async function readShares(store: Reader, rule: LimitRule, rows: ClaimedRow[]): Promise<(Share | null)[]> {
  const remembered = sharesUnder(rule);
  const shares = new Map(rows.map((row) => [row.seq, remembered.get(versionOf(row))]));
  const unread = rows.map(({ seq }) => seq).filter((seq) => shares.get(seq) === undefined);
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  for (let start = 0; start < unread.length; start += AT_A_TIME) {
    for (const found of await findExecutionsBySeq(store.sql, unread.slice(start, start + AT_A_TIME))) {
      const share = shareOf(rule, await asItRan(store, rule, parseStored(found)));
      shares.set(found.seq, share);
      remembered.set(versionOf(found), share);
    }
  }
  return rows.map(({ seq }) => shares.get(seq) ?? null);
}
