import type { ExecutionFilter, Status } from "@/lib/contract/execution";
import { endOfDay, startOfDay } from "../days";
import type { Prisma } from "../db/rows";
import { instant, OPEN_STATUSES } from "./stored";
import { tagFor, tagsSought } from "./tags";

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

/** `ofDay` gives the instant for a moment that is only a day. */
function boundOf(moment: string | undefined, ofDay: typeof startOfDay, timeZone = "UTC"): string | undefined {
  return moment && instant(moment.includes("T") ? Date.parse(moment) : ofDay(moment, timeZone));
}

/** The filters that are columns. */
export function columnFilter(filter: ExecutionFilter, now: string): Where {
  const { status, tool, agent, conversation, from, to, timeZone } = filter;
  const shadow = filter.shadow ?? (status?.every((each) => OPEN_STATUSES.includes(each)) ? false : undefined);
  return {
    agent,
    conversation,
    shadow: shadow === undefined || shadow === "any" ? undefined : Number(shadow),
    createdAt: { gte: boundOf(from, startOfDay, timeZone), lte: boundOf(to, endOfDay, timeZone) },
    AND: [status ? { OR: status.map((each) => withStatus(each, now)) } : {}, tool ? withTool(tool) : {}],
  };
}

/** The filters that are tags, the most selective first. An execution needs one tag of each. */
export function tagFilter({ q, user, reviewer, rule, owner }: ExecutionFilter): string[][] {
  const named = [
    user && tagFor.user(user),
    reviewer && tagFor.reviewer(reviewer),
    rule && tagFor.rule(rule),
    owner && tagFor.owner(owner),
  ];
  return [...(q ? [tagsSought(q)] : []), ...named.flatMap((tag) => (tag ? [[tag]] : []))];
}
