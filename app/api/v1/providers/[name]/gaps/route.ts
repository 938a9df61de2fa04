import { toolGapsSchema } from "@/lib/contract/catalogue";
import { listOf } from "@/lib/contract/list";
import { listGaps } from "@/lib/server/catalogue/list-gaps";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const GET = route({
  summary: "List what each tool of a provider leaves undeclared",
  permission: allow.allButAgents,
  reply: listOf(toolGapsSchema),
  handle: async ({ app, param }) => ({ items: await listGaps(app, param("name")) }),
});
