import { newPersonSchema, personSchema } from "@/lib/contract/access";
import { listOf } from "@/lib/contract/list";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";
import { addPerson } from "@/lib/server/people/add-person";
import { listPeople } from "@/lib/server/people/list-people";

export const GET = route({
  summary: "List the people",
  permission: allow.auditors,
  reply: listOf(personSchema),
  handle: async ({ app }) => ({ items: await listPeople(app.db) }),
});

export const POST = route({
  summary: "Add a person",
  permission: allow.signedInAdmins,
  body: newPersonSchema,
  statuses: [201],
  reply: personSchema,
  handle: ({ app, caller, body }) => addPerson(app, actorOf(caller), body),
});
