import type { Exported } from "@/lib/contract/export";
import type { ApprovalView } from "@/lib/contract/history";
import type { JsonObject } from "@/lib/contract/json";
import { wallTimeAt } from "../days";

/** An object is written as JSON. */
export type Cell = string | number | JsonObject | null | undefined;

function list(items: readonly string[]): string {
  return [...new Set(items)].join(", ");
}

function signers({ approvals }: Exported, test: (approval: ApprovalView) => boolean): string {
  return list(approvals.filter(test).map(({ by }) => by));
}

function reasons(heldFor: Exported["heldFor"] = []): string {
  return list(heldFor.map(({ slot, code }) => `${slot} (${code})`));
}

function story({ judgements }: Exported): string {
  const lines = judgements.map(({ number, cause, by, rulesVersion, verdict, heldFor }) => {
    const why = heldFor.length > 0 ? ` for ${reasons(heldFor)}` : "";
    return `${number}. ${cause} by ${by} under rules version ${rulesVersion}: ${verdict}${why}`;
  });
  return lines.join(" | ");
}

function localTime(at: string, timeZone: string): Cell {
  return Number.isNaN(Date.parse(at)) ? null : `${wallTimeAt(Date.parse(at), timeZone)} ${timeZone}`;
}

const submission = ({ judgements }: Exported): Exported["judgements"][number] | undefined =>
  judgements.find(({ number }) => number === 1);

/** Programs read these by name and by position, so a new one goes at the end. */
const COLUMNS: Record<string, (execution: Exported, timeZone: string) => Cell> = {
  id: ({ id }) => id,
  submitted_at: ({ createdAt }) => createdAt,
  status: ({ status }) => status,
  shadow: ({ shadow }) => String(shadow),
  provider: ({ provider }) => provider,
  tool: ({ tool }) => tool,
  agent: ({ agent }) => agent,
  user: ({ user }) => user,
  conversation: ({ conversation }) => conversation,
  arguments: ({ arguments: args, draft }) => draft && args,
  held_for: ({ heldFor }) => reasons(heldFor),
  owners: ({ heldFor }) => list(heldFor.map(({ owner }) => owner)),
  rules_version: ({ rulesVersion }) => rulesVersion,
  rules: ({ rules }) => list(rules),
  answered_by: (execution) => signers(execution, ({ kind, voidedAt }) => !voidedAt && kind !== "approval"),
  approved_by: (execution) => signers(execution, ({ kind, voidedAt }) => !voidedAt && kind === "approval"),
  guesses_adopted: ({ slots }) => list(slots.filter(({ adoptedDraft }) => adoptedDraft).map(({ id }) => id)),
  rejected_by: ({ rejection }) => rejection?.by,
  rejection_reason: ({ rejection }) => rejection?.reason,
  claimed_at: ({ claimedAt }) => claimedAt,
  updated_at: ({ updatedAt }) => updatedAt,
  digest: ({ digest }) => digest,
  erased: ({ erased }) => String(erased ?? false),
  url: ({ url }) => url,
  draft_unverified: ({ draft }) => draft,
  held_for_rules_version: (execution) => submission(execution)?.rulesVersion,
  held_for_rules: (execution) => list(submission(execution)?.rules ?? []),
  last_held_for: ({ judgements, judgement }) => reasons(judgements.find(({ number }) => number === judgement)?.heldFor),
  ever_signed_by: (execution) => signers(execution, () => true),
  void_signatures: ({ approvals }) =>
    list(approvals.flatMap(({ by, slot, voidedAt }) => (voidedAt ? `${by} on ${slot} (void since ${voidedAt})` : []))),
  needed_person: ({ neededPerson }) => neededPerson?.toString(),
  judgements: story,
  submitted_local: ({ createdAt }, timeZone) => localTime(createdAt, timeZone),
  damaged: ({ damaged }) => String(damaged ?? false),
};

export const COLUMN_NAMES = Object.keys(COLUMNS);

export function cellsOf(execution: Exported, timeZone: string): Cell[] {
  return Object.values(COLUMNS).map((cell) => cell(execution, timeZone));
}
