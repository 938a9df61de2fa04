import { z } from "zod";
import { suggestionsSchema } from "@/lib/contract/suggestion";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { suggestFromTraffic } from "@/lib/server/rules/suggest-from-traffic";

export const GET = route({
  summary: "Suggest rules from the catalogue and the newest executions. Nothing is saved",
  permission: allow.admins,
  query: z.strictObject({ limit: z.coerce.number().int().min(0).max(2000).default(500) }),
  reply: suggestionsSchema,
  handle: ({ app, query, signal }) => suggestFromTraffic(app, query.limit, signal()),
});
