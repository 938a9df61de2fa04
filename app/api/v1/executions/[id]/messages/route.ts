import { jsonObjectSchema } from "@/lib/contract/json";
import { listOf } from "@/lib/contract/list";
import { readConversation } from "@/lib/server/executions/read-conversation";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const GET = route({
  summary: "The conversation that was judged",
  permission: allow.everyCaller,
  reply: listOf(jsonObjectSchema),
  handle: async ({ app, caller, param }) => ({ items: await readConversation(app, caller, param("id")) }),
});
