import { userFormSchema } from "@/lib/contract/user-form";
import { cancelExecution } from "@/lib/server/executions/cancel-execution";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { readUserForm } from "@/lib/server/user-form/read-user-form";

export const POST = route({
  summary: "Cancel the link's call as the end user",
  permission: allow.linkHolders,
  reply: userFormSchema,
  handle: ({ app, caller }) => cancelExecution(app, caller, caller.execution).then(() => readUserForm(app, caller)),
});
