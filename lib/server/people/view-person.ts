import type { Person, PersonRole } from "@/lib/contract/access";
import type { UserRow } from "../db/rows";

export function viewPerson({ id, email, name, role, groups, disabled, emailVerified, createdAt }: UserRow): Person {
  return {
    id,
    email,
    name,
    role: role as PersonRole,
    groups: JSON.parse(groups) as string[],
    disabled,
    ...(!emailVerified && { unverified: true }),
    createdAt: createdAt.toISOString(),
  };
}

export function storedGroups(groups: readonly string[]): string {
  return JSON.stringify([...new Set(groups)].sort());
}
