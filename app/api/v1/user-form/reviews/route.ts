import { reviewSchema } from "@/lib/contract/review";
import { userFormSchema } from "@/lib/contract/user-form";
import { reviewExecution } from "@/lib/server/executions/review-execution";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { readUserForm } from "@/lib/server/user-form/read-user-form";

export const POST = route({
  summary: "Answer and approve as the end user, all or nothing",
  permission: allow.linkHolders,
  body: reviewSchema,
  reply: userFormSchema,
  handle: ({ app, caller, body }) =>
    reviewExecution(app, caller, caller.execution, body).then(() => readUserForm(app, caller)),
});
