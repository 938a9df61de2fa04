import { executionPageSchema, executionQuerySchema, executionSchema } from "@/lib/contract/execution";
import { submissionSchema } from "@/lib/contract/submission";
import { listExecutions } from "@/lib/server/executions/list-executions";
import { submitExecution } from "@/lib/server/executions/submit-execution";
import { allow } from "@/lib/server/http/permissions";
import { Reply, route } from "@/lib/server/http/route";

export const GET = route({
  summary: "Search the executions",
  permission: allow.everyCaller,
  query: executionQuerySchema,
  reply: executionPageSchema,
  handle: ({ app, caller, query }) => listExecutions(app, caller, query),
});

export const POST = route({
  summary: "Submit a tool call; a retry gets 200 and the execution that it made before",
  permission: allow.agents,
  body: submissionSchema,
  idempotent: true,
  statuses: [201, 200],
  reply: executionSchema,
  async handle({ app, caller, body, idempotencyKey }) {
    const { execution, created } = await submitExecution(app, caller, body, idempotencyKey);
    return created ? execution : new Reply(200, execution);
  },
});
