import { executionSchema } from "@/lib/contract/execution";
import { revisionSchema } from "@/lib/contract/submission";
import { reviseExecution } from "@/lib/server/executions/revise-execution";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const POST = route({
  summary: "Revise a pending execution",
  permission: allow.agents,
  body: revisionSchema,
  reply: executionSchema,
  handle: ({ app, caller, param, body }) => reviseExecution(app, caller, param("id"), body),
});
