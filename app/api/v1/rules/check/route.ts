import { RULES_MEDIA_TYPES, rulesCheckSchema, rulesSourceSchema } from "@/lib/contract/rules";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { checkRules } from "@/lib/server/rules/check-rules";

export const POST = route({
  summary: "Check a rules document: its faults, and what in it matches nothing. Nothing is saved",
  permission: allow.allButAgents,
  body: rulesSourceSchema,
  bodyAsText: RULES_MEDIA_TYPES,
  reply: rulesCheckSchema,
  handle: ({ app, body }) => checkRules(app, body),
});
