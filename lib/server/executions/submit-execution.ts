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
import { resolveTool } from "../catalogue/settings";
import { findExecutionByKey } from "../db/hot-path";
import type { View } from "../plans/view";
import { hashJson, newId } from "../hashing";
import { actorOf } from "../ledger/append-entry";
import { blind } from "../ledger/hashes";
import { threadOf } from "../messages/names";
import { planMessages } from "../messages/plan-messages";
import type { Plan } from "../plans/plan";
import { presetsFor } from "../presets/presets-for";
import { changeExecution, planSubmission } from "./change-execution";
import { checkSize } from "./check-size";
import { findEarlierValues } from "./earlier-values";
import { toRecorded, type VersionedCase } from "./load-case";
import { loadForChange } from "./load-execution";
import type { Identity } from "./record-change";
import { revise } from "./revise-execution";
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
  case: Omit<VersionedCase, "messagesHash">;
  messages: JsonObject[];
}

export function readIncoming(view: View, agent: Actor, submission: Submission, key: string | null): Incoming {
  const { settings } = view;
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
  const facts = newFacts({ ...submission, tool: identity.tool }, { agent: agent.name, now: view.now });
  const { rules, rulesVersion } = settings;
  const conversation = readMessages(messages);
  return { identity, messages, case: { facts, tool, conversation, rules, rulesVersion, now: view.now } };
}

function requestHashOf(submission: Submission): string {
  return hashJson([submission.tool, submission.arguments]);
}

export async function findByKey(
  view: View,
  agent: Actor,
  submission: Submission,
  key: string | null,
): Promise<StoredExecution | null> {
  const found =
    key === null ? undefined : await findExecutionByKey(view.sql, agent.name, [key, blind(view.signer, key)]);
  if (!found) return null;
  const requestHash = requestHashOf(submission);
  if (found.requestHash !== (found.erasedAt === null ? requestHash : blind(view.signer, requestHash))) {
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
  return same && !row.shadow && judged.facts.delegated === facts.delegated;
}

export async function createExecution(view: View, agent: Actor, incoming: Incoming): Promise<WholeExecution> {
  const { identity, messages } = incoming;
  const { facts } = incoming.case;
  const named: VersionedCase = {
    ...incoming.case,
    facts: {
      ...facts,
      presets: await presetsFor(view, identity),
      earlier: await findEarlierValues(view, identity, facts.draft),
    },
    messagesHash: await planMessages(view, threadOf(identity), messages),
  };
  const judged = toRecorded(named, await withOtherCalls(view, identity, named, rejudge(named)));
  return planSubmission(view, identity, { type: "submitted", actor: actorOf(agent), judged });
}

/** For a retry of an open execution, which may bring a stop. */
export async function withHistory(
  view: View,
  agent: Actor,
  { row }: StoredExecution,
  { messages }: Pick<Submission, "messages">,
): Promise<Submitted<WholeExecution>> {
  const execution = await loadForChange(view, agent, row.id);
  return { execution: await revise(view, agent, execution, { history: messages ?? [] }), created: false };
}

interface Input {
  agent: Actor;
  submission: Submission;
  key: string | null;
}

async function submit(view: View, { agent, submission, key }: Input): Promise<Submitted<StoredExecution>> {
  const keyed = await findByKey(view, agent, submission, key);
  if (keyed) return { execution: keyed, created: false };

  const incoming = readIncoming(view, agent, submission, key);
  const open = key === null ? await findOthers(view, incoming.identity, ["open"]) : [];
  const retried = open.findLast((other) => isOwn(incoming, other) && isRetry(incoming.case, other.judged));
  if (retried) return withHistory(view, agent, retried, submission);
  return { execution: await createExecution(view, agent, incoming), created: true };
}

export const SUBMIT: Plan<Input, Submitted<StoredExecution>> = { name: "submit", run: submit };

export async function submitExecution(
  app: App,
  agent: Actor,
  submission: Submission,
  key: string | null,
): Promise<Submitted<Execution>> {
  checkSize(submission.arguments, submission.messages ?? []);
  const { execution, created } = await changeExecution(app, {
    plan: SUBMIT,
    input: { agent, submission, key },
    caller: agent,
  });
  return { execution: viewExecution(app, execution), created };
}
