import { executionSchema } from "@/lib/contract/execution";
import { reviewSchema } from "@/lib/contract/review";
import { reviewExecution } from "@/lib/server/executions/review-execution";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const POST = route({
  summary: "Answer and approve slots, all or nothing",
  permission: allow.reviewers,
  body: reviewSchema,
  reply: executionSchema,
  handle: ({ app, caller, param, body }) => reviewExecution(app, caller, param("id"), body),
});
