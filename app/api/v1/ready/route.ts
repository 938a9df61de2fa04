import { z } from "zod";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { checkReadiness } from "@/lib/server/operations/check-readiness";

export const GET = route({
  summary: "Whether this instance can take requests",
  permission: allow.anyone,
  reply: z.object({ status: z.literal("ready") }),
  handle: ({ app }) => checkReadiness(app),
});
