import { reportQuerySchema, reportSchema } from "@/lib/contract/report";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { readReport } from "@/lib/server/reports/read-report";

export const GET = route({
  summary: "How the calls of a period went, why they were held, and how people decided",
  permission: allow.allButAgents,
  query: reportQuerySchema,
  reply: reportSchema,
  handle: ({ app, caller, query }) => readReport(app, caller, query),
});
