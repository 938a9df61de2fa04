import type { ExecutionFilter, Status } from "@/lib/contract/execution";
import type { Prisma } from "../db/rows";
import { instant, OPEN_STATUSES } from "./stored";
import { tagFor } from "./tags";

type Where = Prisma.ExecutionWhereInput;

function withStatus(status: Status, now: string): Where {
  if (status === "expired") return { OR: [{ status }, { status: { in: OPEN_STATUSES }, expiresAt: { lte: now } }] };
  if (!OPEN_STATUSES.includes(status)) return { status };
  return { status, OR: [{ expiresAt: { gt: now } }, { expiresAt: null }] };
}

/** A tool's own name may hold a slash, so both readings count. */
function withTool(reference: string): Where {
  const slash = reference.indexOf("/");
  if (slash <= 0) return { tool: reference };
  return { OR: [{ tool: reference }, { provider: reference.slice(0, slash), tool: reference.slice(slash + 1) }] };
}

function endOf(moment: string): string {
  return instant(Date.parse(moment.includes("T") ? moment : `${moment}T23:59:59.999Z`));
}

/** The filters that are columns. */
export function columnFilter(filter: ExecutionFilter, now: string): Where {
  const { status, tool, agent, user, conversation, from, to } = filter;
  const shadow = filter.shadow ?? (status?.every((each) => OPEN_STATUSES.includes(each)) ? false : undefined);
  return {
    agent,
    user,
    conversation,
    shadow: shadow === undefined ? undefined : Number(shadow),
    createdAt: { gte: from && instant(Date.parse(from)), lte: to && endOf(to) },
    AND: [status ? { OR: status.map((each) => withStatus(each, now)) } : {}, tool ? withTool(tool) : {}],
  };
}

/** The filters that are tags, the most selective first. */
export function tagFilter({ q, reviewer, rule, owner }: ExecutionFilter): string[] {
  const tags = [
    q && tagFor.value(q),
    reviewer && tagFor.reviewer(reviewer),
    rule && tagFor.rule(rule),
    owner && tagFor.owner(owner),
  ];
  return tags.flatMap((tag) => tag || []);
}
