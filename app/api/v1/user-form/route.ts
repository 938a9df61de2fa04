import { userFormSchema } from "@/lib/contract/user-form";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { readUserForm } from "@/lib/server/user-form/read-user-form";

export const GET = route({
  summary: "What the end user is told and asked about the link's call",
  permission: allow.linkHolders,
  reply: userFormSchema,
  handle: ({ app, caller }) => readUserForm(app, caller),
});
