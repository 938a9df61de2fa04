import type { PersonCaller } from "@/lib/contract/access";
import { PRESENCE_SECONDS, type Presence } from "@/lib/contract/queue";
import type { App } from "../app";
import { loadExecution } from "../executions/load-execution";

function freshSince(): string {
  return new Date(Date.now() - PRESENCE_SECONDS * 1000).toISOString();
}

/** Gives, for an execution's id, the other people who have it open. */
export async function readViewers(app: App, me: string): Promise<(id: string) => string[]> {
  const rows = await app.db.prisma.presence.findMany({ where: { seenAt: { gt: freshSince() }, email: { not: me } } });
  return (id) => rows.filter(({ executionId }) => executionId === id).map(({ email }) => email);
}

/** A person has one case open at a time. This is a hint for colleagues, not a change of state, so it has no entry. */
export async function markPresent(app: App, person: PersonCaller, executionId: string): Promise<Presence> {
  const email = person.name;
  await loadExecution(app.db, person, executionId);
  await app.transaction(async ({ prisma, now }) => {
    await prisma.presence.deleteMany({ where: { OR: [{ email }, { seenAt: { lte: freshSince() } }] } });
    await prisma.presence.createMany({ data: [{ executionId, email, seenAt: now }] });
  });
  return { viewers: (await readViewers(app, email))(executionId) };
}
