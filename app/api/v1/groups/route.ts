import { groupListSchema } from "@/lib/contract/access";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { listGroups } from "@/lib/server/people/list-groups";

export const GET = route({
  summary: "List the groups, with their members",
  permission: allow.allButAgents,
  reply: groupListSchema,
  handle: ({ app }) => listGroups(app.db),
});
