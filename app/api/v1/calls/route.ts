import { executionSchema } from "@/lib/contract/execution";
import { callSchema } from "@/lib/contract/submission";
import { submitCall } from "@/lib/server/executions/submit-call";
import { allow } from "@/lib/server/http/permissions";
import { Reply, route } from "@/lib/server/http/route";

export const POST = route({
  summary: "Submit a model's call, or go on with the execution that it belongs to (200)",
  permission: allow.agents,
  body: callSchema,
  idempotent: true,
  statuses: [201, 200],
  reply: executionSchema,
  async handle({ app, caller, body, idempotencyKey }) {
    const { execution, created } = await submitCall(app, caller, body, idempotencyKey);
    return created ? execution : new Reply(200, execution);
  },
});
