import { providerSchema } from "@/lib/contract/catalogue";
import { listOf } from "@/lib/contract/list";
import { listProviders } from "@/lib/server/catalogue/list-providers";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const GET = route({
  summary: "List the providers, with a summary of each tool",
  permission: allow.allButAgents,
  reply: listOf(providerSchema),
  handle: async ({ app }) => ({ items: await listProviders(app) }),
});
