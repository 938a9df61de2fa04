import { formSchema } from "@/lib/contract/form";
import { readForm } from "@/lib/server/executions/read-form";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const GET = route({
  summary: "An execution with all that its form shows",
  permission: allow.allButAgents,
  reply: formSchema,
  handle: ({ app, caller, param }) => readForm(app, caller, param("id")),
});
