import { executionSchema } from "@/lib/contract/execution";
import { outcomeReportSchema } from "@/lib/contract/submission";
import { reportOutcome } from "@/lib/server/executions/report-outcome";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const POST = route({
  summary: "Report how a claimed call ended",
  permission: allow.agentsAndReviewers,
  body: outcomeReportSchema,
  reply: executionSchema,
  handle: ({ app, caller, param, body }) => reportOutcome(app, caller, param("id"), body),
});
