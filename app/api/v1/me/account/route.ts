import { accountSchema } from "@/lib/contract/access";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { passwordHashOf } from "@/lib/server/people/passwords";

export const GET = route({
  summary: "Whether the signed-in person has a password to change",
  permission: allow.people,
  reply: accountSchema,
  handle: async ({ app, caller }) => ({ hasPassword: (await passwordHashOf(app.db, caller.id)) !== null }),
});
