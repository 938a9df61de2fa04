import { z } from "zod";
import { rulesVersionsSchema, versionQuerySchema } from "@/lib/contract/rules";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { listVersions } from "@/lib/server/rules/list-versions";

export const GET = route({
  summary: "List the versions of the rules, newest first, with what each changed",
  permission: allow.allButAgents,
  query: z.strictObject({ cursor: versionQuerySchema.optional() }),
  reply: rulesVersionsSchema,
  handle: ({ app, query }) => listVersions(app, query.cursor),
});
