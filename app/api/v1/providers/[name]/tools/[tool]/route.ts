import { z } from "zod";
import { toolDetailSchema } from "@/lib/contract/catalogue";
import { versionQuerySchema } from "@/lib/contract/rules";
import { readToolDetail } from "@/lib/server/catalogue/read-tool-detail";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const GET = route({
  summary: "Read a tool's checklist as Paraaf reads it, its gaps and its versions",
  permission: allow.allButAgents,
  query: z.strictObject({ version: versionQuerySchema.optional() }),
  reply: toolDetailSchema,
  handle: ({ app, param, query }) => readToolDetail(app, param("name"), param("tool"), query.version),
});
