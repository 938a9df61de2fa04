import { EXPORT_TYPES, exportedSchema, exportQuerySchema } from "@/lib/contract/export";
import { exportExecutions } from "@/lib/server/export/export-executions";
import { allow } from "@/lib/server/http/permissions";
import { route, TextReply } from "@/lib/server/http/route";

export const GET = route({
  summary: "Every execution that a search finds, one a line, as CSV, JSON Lines or a workbook",
  permission: allow.auditors,
  query: exportQuerySchema,
  reply: exportedSchema,
  replyAsText: Object.values(EXPORT_TYPES),
  async handle({ app, caller, query }) {
    const { contentType, chunks, fileName } = await exportExecutions(app, caller, query);
    return new TextReply(contentType, chunks, fileName);
  },
});
