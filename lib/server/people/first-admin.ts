import { hashPassword } from "better-auth/crypto";
import type { FirstAdmin, Person } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";
import type { Store } from "../db/connection";
import { sameSecret } from "../hashing";
import { storePerson } from "./add-person";

export async function needsFirstAdmin({ prisma }: Store): Promise<boolean> {
  return (await prisma.user.count({ where: { role: "admin" } })) === 0;
}

/** The token is in the fragment, so that it reaches no log. It is dead once there is an admin. */
export function firstAdminLink(app: App): string {
  return `${app.config.url}/setup#${app.signer.mac("first-admin")}`;
}

export async function createFirstAdmin(app: App, { token, password, ...details }: FirstAdmin): Promise<Person> {
  if (!sameSecret(token, app.signer.mac("first-admin"))) {
    throw new ParaafError(
      "forbidden",
      "This link is not valid. Use the whole link that Paraaf printed when it started.",
    );
  }
  const passwordHash = await hashPassword(password);
  return app.transaction(async (tx) => {
    if (!(await needsFirstAdmin(tx)))
      throw new ParaafError("conflict", "The first admin already exists. Sign in instead.");
    return storePerson(
      tx,
      { type: "person", name: details.email },
      { ...details, role: "admin", groups: [] },
      passwordHash,
    );
  });
}
