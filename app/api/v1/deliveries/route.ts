import { listOf } from "@/lib/contract/list";
import { deliveryQuerySchema, deliverySchema, testDeliverySchema } from "@/lib/contract/notification";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";
import { listDeliveries } from "@/lib/server/notifications/list-deliveries";
import { queueTest } from "@/lib/server/notifications/queue-test";

export const GET = route({
  summary: "List recent notifications, and how they went",
  permission: allow.auditors,
  query: deliveryQuerySchema,
  reply: listOf(deliverySchema),
  handle: async ({ app, query }) => ({ items: await listDeliveries(app, query) }),
});

export const POST = route({
  summary: "Send a test through a channel",
  permission: allow.admins,
  body: testDeliverySchema,
  statuses: [202],
  reply: deliverySchema,
  handle: ({ app, caller, body }) => queueTest(app, actorOf(caller), body),
});
