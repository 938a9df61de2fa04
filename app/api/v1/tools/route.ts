import { listOf } from "@/lib/contract/list";
import { catalogueToolSchema } from "@/lib/contract/tool";
import { listTools } from "@/lib/server/catalogue/list-tools";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const GET = route({
  summary: "List the accepted tool definitions",
  permission: allow.everyCaller,
  reply: listOf(catalogueToolSchema),
  handle: async ({ app }) => ({ items: await listTools(app) }),
});
