import type { PersonCaller } from "@/lib/contract/access";
import type { Slot } from "@/lib/contract/slot";
import type { Judgement } from "@/lib/core/case";
import { isProse, SCHEMA_CONDITION } from "@/lib/core/slots/condition-slots";
import { approvingGroups } from "@/lib/core/slots/count-approvals";

/** An approval that is still wanted, from anyone in `group` or `also` but those in `except`. */
interface Seat {
  group?: string;
  /** The group that it has been escalated to. */
  also?: string;
  except: string[];
}

/** It holds nothing of the call, so a queue has few distinct ones, and the database can count by them. */
interface WaitingFor {
  user: boolean;
  answers: boolean;
  seats: Seat[];
}

function seatOf({ approval }: Slot, user: string | null, now: string): Seat {
  const requester = approval?.requester === false && user !== null ? [user.toLowerCase()] : [];
  const [group, also] = approval ? approvingGroups(approval, now) : [];
  return { group, also, except: [...(approval?.approvedBy ?? []), ...requester].sort() };
}

/** No answer fills a condition that code checks, or a value whose rule permits no answer. */
function takesAnswer(slot: Slot): boolean {
  if (slot.state !== "unknown") return false;
  if (slot.kind === "condition") return isProse(slot) || slot.id === SCHEMA_CONDITION;
  return slot.reasons.every(({ details }) => details?.permitted === undefined || slot.searched.includes("user_answer"));
}

export function waitingFor({ slots, questions }: Judgement, user: string | null, now: string): string {
  const seats = slots.filter(({ state }) => state === "unconfirmed").map((slot) => seatOf(slot, user, now));
  const waiting: WaitingFor = {
    user: questions.length > 0,
    answers: slots.some(takesAnswer),
    seats: [...new Map(seats.map((seat) => [JSON.stringify(seat), seat])).values()],
  };
  return JSON.stringify(waiting);
}

export function parseWaitingFor(text: string): WaitingFor {
  return JSON.parse(text) as WaitingFor;
}

export function canAct(
  { answers, seats }: WaitingFor,
  { name, groups, role }: Pick<PersonCaller, "name" | "groups" | "role">,
): boolean {
  const isTheirs = ({ group, also, except }: Seat): boolean =>
    (group === undefined || groups.some((own) => own === group || own === also)) && !except.includes(name);
  return role !== "auditor" && (answers || seats.some(isTheirs));
}
