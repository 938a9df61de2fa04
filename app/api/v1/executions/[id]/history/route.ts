import { historySchema } from "@/lib/contract/history";
import { readHistory } from "@/lib/server/executions/read-history";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const GET = route({
  summary: "Every judgement, approval and event of an execution",
  permission: allow.everyCaller,
  reply: historySchema,
  handle: ({ app, caller, param }) => readHistory(app, caller, param("id")),
});
