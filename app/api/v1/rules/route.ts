import { z } from "zod";
import { RULES_MEDIA_TYPES, rulesSchema, rulesSourceSchema, versionQuerySchema } from "@/lib/contract/rules";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";
import { extendRules } from "@/lib/server/rules/extend-rules";
import { saveRules } from "@/lib/server/rules/save-rules";
import { showRules } from "@/lib/server/rules/show-rules";

export const GET = route({
  summary: "Read the rules in force, or an earlier version",
  permission: allow.allButAgents,
  query: z.strictObject({ version: versionQuerySchema.optional() }),
  reply: rulesSchema,
  handle: ({ app, query }) => showRules(app, query.version),
});

export const PUT = route({
  summary: "Save the rules as a new version, in force at once",
  permission: allow.admins,
  query: z.strictObject({ base: versionQuerySchema.optional().describe("Refuse unless this version is in force") }),
  body: rulesSourceSchema,
  bodyAsText: RULES_MEDIA_TYPES,
  reply: rulesSchema,
  handle: ({ app, caller, body, query }) => saveRules(app, actorOf(caller), body, query.base),
});

export const PATCH = route({
  summary: "Add a document's rules to those in force, as a new version",
  permission: allow.admins,
  body: rulesSourceSchema,
  bodyAsText: RULES_MEDIA_TYPES,
  reply: rulesSchema,
  handle: ({ app, caller, body }) => extendRules(app, actorOf(caller), body),
});
