import { webhookSchema } from "@/lib/contract/notification";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";
import { removeWebhook } from "@/lib/server/notifications/channels/webhooks";

export const DELETE = route({
  summary: "Remove a webhook, and what it has not delivered yet",
  permission: allow.admins,
  reply: webhookSchema,
  handle: ({ app, caller, param }) => removeWebhook(app, actorOf(caller), param("id")),
});
