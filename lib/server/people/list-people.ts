import type { Group, Person } from "@/lib/contract/access";
import type { App } from "../app";
import { viewPerson } from "./view-person";

export async function listPeople(app: App): Promise<Person[]> {
  return (await app.db.prisma.user.findMany({ orderBy: { email: "asc" } })).map(viewPerson);
}

/** A group exists for as long as it has a member. */
export async function listGroups(app: App): Promise<Group[]> {
  const people = await listPeople(app);
  const names = [...new Set(people.flatMap(({ groups }) => groups))].sort();
  return names.map((name) => ({
    name,
    members: people.filter(({ groups }) => groups.includes(name)).map(({ email }) => email),
  }));
}
