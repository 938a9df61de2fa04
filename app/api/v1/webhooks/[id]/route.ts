import { channelBaseSchema, channelChangeSchema, webhookSchema } from "@/lib/contract/notification";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";
import { changeWebhook, removeWebhook } from "@/lib/server/notifications/channels/webhooks";

export const PATCH = route({
  summary: "Name a webhook, or limit it to teams or agents",
  permission: allow.admins,
  query: channelBaseSchema,
  body: channelChangeSchema,
  reply: webhookSchema,
  handle: ({ app, caller, param, body, query }) => changeWebhook(app, actorOf(caller), param("id"), body, query.base),
});

export const DELETE = route({
  summary: "Remove a webhook, and what it has not delivered yet",
  permission: allow.admins,
  query: channelBaseSchema,
  reply: webhookSchema,
  handle: ({ app, caller, param, query }) => removeWebhook(app, actorOf(caller), param("id"), query.base),
});
