import { explanationSchema } from "@/lib/contract/explanation";
import { explainExecution } from "@/lib/server/explain/explain-execution";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const GET = route({
  summary: "Why an execution was held, cleared or blocked, who signed what, and under which rules",
  permission: allow.allButAgents,
  reply: explanationSchema,
  handle: ({ app, caller, param }) => explainExecution(app, caller, param("id")),
});
