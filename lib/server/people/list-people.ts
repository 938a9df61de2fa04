import type { Person } from "@/lib/contract/access";
import type { Store } from "../db/connection";
import { viewPerson } from "./view-person";

export async function listPeople({ prisma }: Store): Promise<Person[]> {
  return (await prisma.user.findMany({ orderBy: { email: "asc" } })).map(viewPerson);
}
