import { approvingGroups } from "@/lib/core/slots/count-approvals";
import type { WholeExecution } from "../executions/stored";
import { parseWaitingFor } from "../queue/waiting-for";

/** The groups that a call concerns at one moment. */
export interface Concerned {
  teams: string[];
  /** An approval is still wanted from them. */
  awaited: string[];
  /** Those among them to which it was escalated. */
  escalated: string[];
  /** With the groups that have approved. A second group is among them only once its time has come. */
  all: string[];
}

export function concernedBy({ row, judged: { judgement } }: WholeExecution): Concerned {
  const { teams = [], slots } = judgement;
  const seats = row.waitingFor === null ? [] : parseWaitingFor(row.waitingFor).seats;
  const escalated = seats.flatMap(({ also }) => also ?? []);
  const approvers = slots.flatMap(({ approval }) => (approval ? approvingGroups(approval, row.updatedAt) : []));
  const awaited = [...seats.flatMap(({ group }) => group ?? []), ...escalated];
  return { teams, awaited, escalated, all: [...teams, ...approvers] };
}
