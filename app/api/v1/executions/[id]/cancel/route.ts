import { executionSchema } from "@/lib/contract/execution";
import { cancelExecution } from "@/lib/server/executions/cancel-execution";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const POST = route({
  summary: "Withdraw an execution",
  permission: allow.agents,
  reply: executionSchema,
  handle: ({ app, caller, param }) => cancelExecution(app, caller, param("id")),
});
