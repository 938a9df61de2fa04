import { ParaafError } from "@/lib/contract/errors";
import type { Execution } from "@/lib/contract/execution";
import type { Actor } from "@/lib/contract/history";
import type { JsonObject } from "@/lib/contract/json";
import type { Submission } from "@/lib/contract/submission";
import { newFacts } from "@/lib/core/new-facts";
import { rejudge } from "@/lib/core/steps/rejudge";
import { isRetry } from "@/lib/core/twins/same-call";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { App } from "../app";
import { resolveTool, settingsOf } from "../catalogue/settings";
import { findExecutionByKey } from "../db/hot-path";
import type { Transaction } from "../db/write-queue";
import { hashJson, newId } from "../hashing";
import { actorOf } from "../ledger/append-entry";
import { blind } from "../ledger/hashes";
import { storeMessages, threadOf } from "../messages/chain";
import { presetsFor } from "../presets/presets-for";
import { checkSize } from "./check-size";
import { findEarlierValues } from "./earlier-values";
import { toJudged, type NamedCase } from "./load-case";
import { recordSubmission, type Identity } from "./record-change";
import { parseStored, type StoredExecution, type WholeExecution } from "./stored";
import { findOthers } from "./twins";
import { viewExecution } from "./view-execution";
import { withOtherCalls } from "./with-other-calls";

export interface Submitted<Shape> {
  execution: Shape;
  /** False for a retry, which gets the execution that it made before. */
  created: boolean;
}

/** A submission as it came in, before it is known whether it makes an execution. */
export interface Incoming {
  identity: Identity;
  case: Omit<NamedCase, "messagesHash">;
  messages: JsonObject[];
}

export async function readIncoming(
  tx: Transaction,
  agent: Actor,
  submission: Submission,
  key: string | null,
): Promise<Incoming> {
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
    requestHash: requestHashOf(submission),
  };
  const messages = submission.messages ?? [];
  const facts = newFacts({ ...submission, tool: identity.tool }, { agent: agent.name, now: tx.now });
  const { rules, rulesVersion } = settings;
  const conversation = readMessages(messages);
  return { identity, messages, case: { facts, tool, conversation, rules, rulesVersion, now: tx.now } };
}

function requestHashOf(submission: Submission): string {
  return hashJson([submission.tool, submission.arguments]);
}

export async function findByKey(
  tx: Transaction,
  agent: Actor,
  submission: Submission,
  key: string | null,
): Promise<StoredExecution | null> {
  const found = key === null ? undefined : await findExecutionByKey(tx.sql, agent.name, [key, blind(tx.signer, key)]);
  if (!found) return null;
  const requestHash = requestHashOf(submission);
  if (found.requestHash !== (found.erasedAt === null ? requestHash : blind(tx.signer, requestHash))) {
    const detail = `This Idempotency-Key was used for ${found.id}, with another tool or other arguments. Give each call its own key.`;
    throw new ParaafError("idempotency_conflict", detail);
  }
  return parseStored(found);
}

/** One caller may take up another's execution only if both speak for the same user, in the same voice. */
export function isOwn({ identity, case: { facts } }: Incoming, { row, judged }: WholeExecution): boolean {
  const same = (["agent", "tool", "provider", "user", "conversation", "shadow"] as const).every(
    (column) => row[column] === identity[column],
  );
  return same && !row.shadow && judged.facts.user === facts.user;
}

export async function createExecution(tx: Transaction, agent: Actor, incoming: Incoming): Promise<WholeExecution> {
  const { identity, messages } = incoming;
  const { facts } = incoming.case;
  const named: NamedCase = {
    ...incoming.case,
    facts: {
      ...facts,
      presets: await presetsFor(tx, identity),
      earlier: await findEarlierValues(tx, identity, facts.draft),
    },
    messagesHash: await storeMessages(tx, threadOf(identity), messages),
  };
  const judged = toJudged(named, await withOtherCalls(tx, identity, named, rejudge(named)));
  return recordSubmission(tx, identity, { type: "submitted", actor: actorOf(agent), judged });
}

async function submit(
  tx: Transaction,
  agent: Actor,
  submission: Submission,
  key: string | null,
): Promise<Submitted<StoredExecution>> {
  const keyed = await findByKey(tx, agent, submission, key);
  if (keyed) return { execution: keyed, created: false };

  const incoming = await readIncoming(tx, agent, submission, key);
  const open = key === null ? await findOthers(tx, incoming.identity, ["open"], tx.now) : [];
  const retried = open.findLast((other) => isOwn(incoming, other) && isRetry(incoming.case, other.judged));
  return { execution: retried ?? (await createExecution(tx, agent, incoming)), created: !retried };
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
