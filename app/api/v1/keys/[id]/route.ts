import { keySchema } from "@/lib/contract/access";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { revokeKey } from "@/lib/server/keys/revoke-key";
import { actorOf } from "@/lib/server/ledger/append-entry";

export const DELETE = route({
  summary: "Revoke an API key",
  permission: allow.admins,
  reply: keySchema,
  handle: ({ app, caller, param }) => revokeKey(app, actorOf(caller), param("id")),
});
