import { z } from "zod";
import { RULES_MEDIA_TYPES, rulesSourceSchema, trialSchema } from "@/lib/contract/rules";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { tryRules } from "@/lib/server/rules/try-rules";

export const POST = route({
  summary: "Try a rules document on recent executions. Nothing is saved",
  permission: allow.admins,
  query: z.strictObject({ limit: z.coerce.number().int().min(1).max(2000).default(200) }),
  body: rulesSourceSchema,
  bodyAsText: RULES_MEDIA_TYPES,
  reply: trialSchema,
  handle: ({ app, body, query, signal }) => tryRules(app, body, query.limit, signal()),
});
