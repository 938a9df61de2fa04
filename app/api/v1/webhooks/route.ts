import { listOf } from "@/lib/contract/list";
import { createdWebhookSchema, newWebhookSchema, webhookSchema } from "@/lib/contract/notification";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";
import { createWebhook, listWebhooks } from "@/lib/server/notifications/channels/webhooks";

export const GET = route({
  summary: "List the webhooks",
  permission: allow.admins,
  reply: listOf(webhookSchema),
  handle: async ({ app }) => ({ items: await listWebhooks(app) }),
});

export const POST = route({
  summary: "Add a webhook, whose secret is shown this once",
  permission: allow.admins,
  body: newWebhookSchema,
  statuses: [201],
  reply: createdWebhookSchema,
  handle: ({ app, caller, body }) => createWebhook(app, actorOf(caller), body),
});
