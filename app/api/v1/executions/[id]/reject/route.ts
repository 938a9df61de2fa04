import { executionSchema } from "@/lib/contract/execution";
import { rejectionRequestSchema } from "@/lib/contract/review";
import { rejectExecution } from "@/lib/server/executions/reject-execution";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const POST = route({
  summary: "Reject an execution, for good",
  permission: allow.reviewers,
  body: rejectionRequestSchema,
  reply: executionSchema,
  handle: ({ app, caller, param, body }) => rejectExecution(app, caller, param("id"), body),
});
