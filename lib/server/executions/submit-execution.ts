import { ParaafError } from "@/lib/contract/errors";
import type { Execution } from "@/lib/contract/execution";
import type { Actor } from "@/lib/contract/history";
import { sameJson } from "@/lib/contract/json";
import type { Submission } from "@/lib/contract/submission";
import { newFacts } from "@/lib/core/new-facts";
import { rejudge } from "@/lib/core/steps/rejudge";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { App } from "../app";
import { resolveTool, settingsOf } from "../catalogue/settings";
import { findExecutionByKey } from "../db/hot-path";
import type { Transaction } from "../db/write-queue";
import { hashJson, newId } from "../hashing";
import { actorOf } from "../ledger/append-entry";
import { blind } from "../ledger/hashes";
import { withLimitsCounted } from "../limits/count-limits";
import { storeMessages, threadOf } from "../messages/chain";
import { presetsFor } from "../presets/presets-for";
import { checkSize } from "./check-size";
import { findEarlierValues } from "./earlier-values";
import { toJudged, type NamedCase } from "./load-case";
import { recordSubmission, type Identity } from "./record-change";
import { isOpenAt, parseStored, type StoredExecution } from "./stored";
import { findTwins, isRepeat } from "./twins";
import { viewExecution } from "./view-execution";

interface Submitted<Shape> {
  execution: Shape;
  /** False for a retry, which gets the execution that it made before. */
  created: boolean;
}

async function findRetried(
  tx: Transaction,
  agent: string,
  key: string,
  requestHash: string,
): Promise<StoredExecution | null> {
  const found = await findExecutionByKey(tx.sql, agent, [key, blind(tx.signer, key)]);
  if (found && found.requestHash !== (found.erasedAt === null ? requestHash : blind(tx.signer, requestHash))) {
    const detail = `This Idempotency-Key was used for ${found.id}, with another tool or other arguments. Give each call its own key.`;
    throw new ParaafError("idempotency_conflict", detail);
  }
  return found ? parseStored(found) : null;
}

async function submit(
  tx: Transaction,
  agent: Actor,
  submission: Submission,
  key: string | null,
): Promise<Submitted<StoredExecution>> {
  const draft = submission.arguments;
  const requestHash = hashJson([submission.tool, draft]);
  const retried = key === null ? null : await findRetried(tx, agent.name, key, requestHash);
  if (retried) return { execution: retried, created: false };

  const settings = await settingsOf(tx);
  const tool = resolveTool(settings, submission.tool);
  const identity: Identity = {
    id: newId("exe"),
    agent: agent.name,
    tool: tool?.definition.name ?? submission.tool,
    provider: tool?.provider ?? null,
    user: submission.user ?? null,
    conversation: submission.conversation ?? null,
    shadow: submission.shadow ? 1 : 0,
    idempotencyKey: key,
    requestHash,
  };
  const twins = await findTwins(tx, identity, draft);
  const openTwin = twins.findLast(({ row, judged }) => isOpenAt(row, tx.now) && sameJson(judged?.facts.draft, draft));
  if (openTwin && key === null) return { execution: openTwin, created: false };

  const messages = submission.messages ?? [];
  const conversation = readMessages(messages);
  const named: NamedCase = {
    facts: {
      ...newFacts({ ...submission, tool: identity.tool }, { agent: agent.name, now: tx.now }),
      presets: await presetsFor(tx, identity),
      earlier: await findEarlierValues(tx, identity, draft),
      repeat: await isRepeat(tx, twins, conversation),
    },
    tool,
    conversation,
    rules: settings.rules,
    now: tx.now,
    rulesVersion: settings.rulesVersion,
    messagesHash: await storeMessages(tx, threadOf(identity), messages),
  };
  const judged = toJudged(named, await withLimitsCounted(tx, identity, named, rejudge(named)));
  return {
    execution: await recordSubmission(tx, identity, { type: "submitted", actor: actorOf(agent), judged }),
    created: true,
  };
}

export async function submitExecution(
  app: App,
  agent: Actor,
  submission: Submission,
  key: string | null,
): Promise<Submitted<Execution>> {
  checkSize(submission.arguments, submission.messages ?? []);
  const { execution, created } = await app.transaction((tx) => submit(tx, agent, submission, key));
  return { execution: viewExecution(app, execution), created };
}
