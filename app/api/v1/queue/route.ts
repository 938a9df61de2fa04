import { queueQuerySchema, queueSchema } from "@/lib/contract/queue";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { readQueue } from "@/lib/server/queue/read-queue";

export const GET = route({
  summary: "One view of the queue, oldest first, with the count of each view",
  permission: allow.allButAgents,
  query: queueQuerySchema,
  reply: queueSchema,
  handle: ({ app, caller, query }) => readQueue(app, caller, query),
});
