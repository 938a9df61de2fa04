import type { IncomingHttpHeaders } from "node:http";
import type { Caller, KeyRole, PersonCaller } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";
import { findKeyByHash } from "../db/hot-path";
import { sha256 } from "../hashing";
import { viewPerson } from "../people/view-person";
import type { Auth, Session } from "./create-auth";

export function bearerOf(authorization: string): string {
  const key = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (key === undefined) throw new ParaafError("unauthenticated", 'The Authorization header must read "Bearer KEY".');
  return key;
}

async function keyCaller(app: App, authorization: string): Promise<Caller> {
  const row = await findKeyByHash(app.db.sql, sha256(bearerOf(authorization)));
  if (!row || row.revokedAt !== null)
    throw new ParaafError("unauthenticated", "This API key is unknown, or was revoked.");
  return { type: "key", id: row.id, name: row.name, role: row.role as KeyRole };
}

export async function authenticateSession(
  app: App,
  auth: Auth,
  cookie: string | undefined,
): Promise<{ caller: PersonCaller; session: Session }> {
  const session = cookie === undefined ? null : await auth.sessionOf(cookie);
  const row = session && (await app.db.prisma.user.findUnique({ where: { id: session.userId } }));
  if (!session || !row || row.disabled)
    throw new ParaafError("unauthenticated", 'Sign in, or send "Authorization: Bearer KEY".');
  const { id, email, role, groups } = viewPerson(row);
  return { caller: { type: "person", id, name: email, role, groups }, session };
}

/** Nothing is cached, so a revoked key or a disabled person stops at once. */
export function authenticate(app: App, auth: Auth, { authorization, cookie }: IncomingHttpHeaders): Promise<Caller> {
  return authorization === undefined
    ? authenticateSession(app, auth, cookie).then(({ caller }) => caller)
    : keyCaller(app, authorization);
}

/** A browser sends cookies with another site's request too, but it always says where that request came from. */
export function requireSameOrigin(app: App, { origin, host }: IncomingHttpHeaders): void {
  if (origin === app.config.url || origin === `${new URL(app.config.url).protocol}//${host}`) return;
  throw new ParaafError("forbidden", `With a session, the Origin header must be ${app.config.url}.`);
}
