import type { Store } from "../../db/connection";
import type { Prisma } from "../../db/rows";
import { OPEN_STATUSES } from "../../executions/stored";
import { viewPreset } from "../../presets/view-preset";

export type Scope =
  | { by: "user"; user: string }
  | { by: "conversation"; conversation: string; agent?: string }
  | { by: "age"; before: string };

export function executionsIn(scope: Scope): Prisma.ExecutionWhereInput {
  if (scope.by === "user") return { user: scope.user };
  if (scope.by === "conversation") return { conversation: scope.conversation, agent: scope.agent };
  return { createdAt: { lt: scope.before }, updatedAt: { lt: scope.before }, erasedAt: null };
}

/** A user's own; those consented to in a conversation, which quote it; or those withdrawn long enough ago. */
export async function presetsIn({ prisma }: Store, scope: Scope): Promise<string[]> {
  if (scope.by !== "conversation") {
    const where = scope.by === "user" ? { user: scope.user } : { withdrawnAt: { lt: scope.before } };
    return (await prisma.preset.findMany({ where, select: { id: true } })).map(({ id }) => id);
  }
  const executions = await prisma.execution.findMany({ where: executionsIn(scope), select: { id: true } });
  const ids = new Set(executions.map(({ id }) => id));
  const consented = (await prisma.preset.findMany({ where: { consent: { not: null } } })).map(viewPreset);
  return consented.filter(({ consent }) => consent && ids.has(consent.execution)).map(({ id }) => id);
}

/** What an erasure would take. */
export async function countScope(
  store: Store,
  scope: Scope,
): Promise<{ executions: number; cancelled: number; presets: number }> {
  const where = executionsIn(scope);
  const open = { status: { in: OPEN_STATUSES }, expiresAt: { gt: new Date().toISOString() } };
  return {
    executions: await store.prisma.execution.count({ where }),
    cancelled: await store.prisma.execution.count({ where: { ...where, ...open } }),
    presets: (await presetsIn(store, scope)).length,
  };
}
