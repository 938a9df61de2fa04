import { z } from "zod";
import { allow } from "@/lib/server/http/permissions";
import { route, TextReply } from "@/lib/server/http/route";
import { readMetrics } from "@/lib/server/operations/metrics";

export const GET = route({
  summary: "Metrics, in Prometheus's text format",
  permission: allow.auditors,
  reply: z.string(),
  replyAsText: ["text/plain"],
  handle: async ({ app }) => new TextReply("text/plain; version=0.0.4; charset=utf-8", [await readMetrics(app)]),
});
