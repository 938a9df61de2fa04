import { groupSchema } from "@/lib/contract/access";
import { listOf } from "@/lib/contract/list";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { listGroups } from "@/lib/server/people/list-people";

export const GET = route({
  summary: "List the groups, with their members",
  permission: allow.allButAgents,
  reply: listOf(groupSchema),
  handle: async ({ app }) => ({ items: await listGroups(app) }),
});
