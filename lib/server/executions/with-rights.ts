import type { Caller, LinkHolder } from "@/lib/contract/access";
import type { Execution } from "@/lib/contract/execution";
import { rightsTo } from "@/lib/core/steps/rights";

/** So that the console draws the controls that the server would accept, and derives none itself. */
export function withRights(execution: Execution, caller: Caller | LinkHolder): Execution {
  if (caller.type !== "person" || caller.role === "auditor" || execution.status !== "pending") return execution;
  const reviewer = { by: caller.name, groups: caller.groups, at: new Date().toISOString() };
  const slots = execution.slots.map((slot) => ({ ...slot, rights: rightsTo(slot, reviewer, execution.user) }));
  return { ...execution, slots };
}
