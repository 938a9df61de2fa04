import { createdKeySchema, keySchema, newKeySchema } from "@/lib/contract/access";
import { listOf } from "@/lib/contract/list";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { createKey } from "@/lib/server/keys/create-key";
import { listKeys } from "@/lib/server/keys/list-keys";
import { actorOf } from "@/lib/server/ledger/append-entry";

export const GET = route({
  summary: "List the API keys",
  permission: allow.auditors,
  reply: listOf(keySchema),
  handle: async ({ app }) => ({ items: await listKeys(app) }),
});

export const POST = route({
  summary: "Make an API key, which is shown this once",
  permission: allow.admins,
  body: newKeySchema,
  statuses: [201],
  reply: createdKeySchema,
  handle: ({ app, caller, body }) => createKey(app, actorOf(caller), body),
});
