import { executionSchema, waitQuerySchema } from "@/lib/contract/execution";
import { awaitExecution } from "@/lib/server/executions/await-execution";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const GET = route({
  summary: "Read an execution, or wait until it is no longer pending",
  permission: allow.everyCaller,
  query: waitQuerySchema,
  reply: executionSchema,
  handle: ({ app, caller, param, query, signal }) => awaitExecution(app, caller, param("id"), { ...query, signal }),
});
