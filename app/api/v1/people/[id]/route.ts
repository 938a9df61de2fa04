import { personChangeSchema, personSchema } from "@/lib/contract/access";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";
import { changePerson } from "@/lib/server/people/change-person";

export const PATCH = route({
  summary: "Change a person's name, role or groups, or disable them",
  permission: allow.signedInAdmins,
  body: personChangeSchema,
  reply: personSchema,
  handle: ({ app, caller, param, body }) => changePerson(app, actorOf(caller), param("id"), body),
});
