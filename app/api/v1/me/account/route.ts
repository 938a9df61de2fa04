import { accountSchema } from "@/lib/contract/access";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { readAccount } from "@/lib/server/people/read-account";

export const GET = route({
  summary: "Whether the signed-in person has a password to change, or a provider to connect to",
  permission: allow.people,
  reply: accountSchema,
  handle: ({ app, caller }) => readAccount(app, caller.id),
});
