import { setImmediate as letOthersRun } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Conversation } from "@/lib/contract/conversation";
import { UNLISTED } from "@/lib/core/checklist/read-checklist";
import { indexConversation } from "@/lib/core/lookup/index-conversation";
import { rememberByIdentity } from "@/lib/core/remember";
import { respellings, secretsOfBlock, secretsOfStep, type Secret } from "@/lib/core/secrets/find-secrets";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { Store } from "../db/connection";
import { findEntriesOf } from "../db/hot-path";
import type { ExecutionRow } from "../db/rows";
import { parseRecord, type RecordedJudgement } from "../executions/stored";
import { findMessages } from "../messages/load-messages";
import { mayHoldSecrets, secrecyOf, type SecretRule, type SecretSettings } from "./secrecy";

export interface CallSecrets {
  /** The slots that are secret, in any of its judgements. */
  slots: string[];
  secrets: Secret[];
}

const KEPT_CHARACTERS = 8_000_000;

const keptUnder = rememberByIdentity(
  (_: SecretSettings) =>
    new LRUCache<string, CallSecrets>({
      maxSize: KEPT_CHARACTERS,
      sizeCalculation: (found) => 200 + JSON.stringify(found).length,
    }),
);

/** A damaged record is shown nowhere, and must not fail the list that its call is in. */
function judgementIn(content: string | null): RecordedJudgement[] {
  try {
    return [parseRecord(content)?.judged].filter((judged) => judged !== undefined);
  } catch {
    return [];
  }
}

function inJudgement(
  secret: SecretSettings,
  row: ExecutionRow,
  judged: RecordedJudgement,
  conversation: Conversation,
): CallSecrets {
  const { facts, judgement, now } = judged;
  const c = { facts, tool: { provider: row.provider, definition: UNLISTED }, conversation, now };
  const unknown = judgement.slots.filter(({ state }) => state === "unknown").map(({ id }) => id);
  const inputs = [
    { case: c, args: facts.draft, unknown: [] },
    { case: c, args: judgement.arguments, unknown },
  ];
  const mayHold = ({ id, scope }: SecretRule): boolean =>
    judgement.rules.includes(id) || inputs.some((input) => scope.when?.evaluate(input).holds !== false);
  return secretsOfStep(judged, secrecyOf(secret, row, { ...judged, mayHold }));
}

/** Claude Code calls a tool mcp__SERVER__TOOL in its history, and the gateway sees TOOL. */
function inConversation(secret: SecretSettings, row: ExecutionRow, conversation: Conversation): Secret[] {
  return conversation.flatMap((block) => {
    if (block.kind !== "call") return [];
    const names = new Set([block.tool, block.tool.replace(/^mcp__.+?__/, "")]);
    return [...names]
      .filter((tool) => mayHoldSecrets(secret, tool))
      .map((tool) => secrecyOf(secret, { ...row, tool, provider: null }))
      .filter(({ definitions, pointers }) => definitions.length + pointers.length > 0)
      .flatMap((secrecy) => secretsOfBlock(block, secrecy));
  });
}

async function findSecrets(store: Store, secret: SecretSettings, row: ExecutionRow): Promise<CallSecrets> {
  const judgements = (await findEntriesOf(store.sql, row.id)).flatMap(({ content }) => judgementIn(content));
  const newest = judgements.at(-1);
  if (!newest) return { slots: [], secrets: [] };
  const conversation = readMessages((await findMessages(store, newest.messages)) ?? []);
  const own = mayHoldSecrets(secret, row.tool)
    ? judgements.map((judged) => inJudgement(secret, row, judged, conversation))
    : [];
  const secrets = [
    ...new Set([...own.flatMap((found) => found.secrets), ...inConversation(secret, row, conversation)]),
  ];
  const respelt = secrets.length === 0 ? [] : respellings(secrets, indexConversation(conversation, newest.facts));
  return { slots: [...new Set(own.flatMap(({ slots }) => slots))], secrets: [...new Set([...secrets, ...respelt])] };
}

/** The secrets in every judgement of one execution, and in the calls that its messages show. */
export async function readSecrets(store: Store, secret: SecretSettings, row: ExecutionRow): Promise<CallSecrets> {
  const key = `${row.id} ${row.judgementSeq} ${row.erasedAt}`;
  const kept = keptUnder(secret).get(key);
  if (kept) return kept;
  const found = await findSecrets(store, secret, row);
  keptUnder(secret).set(key, found);
  await letOthersRun();
  return found;
}
