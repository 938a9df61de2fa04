import { proposalSchema } from "@/lib/contract/catalogue";
import { listOf } from "@/lib/contract/list";
import { listProposals } from "@/lib/server/catalogue/list-proposals";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const GET = route({
  summary: "List the definitions that agents have proposed, with what each would change",
  permission: allow.allButAgents,
  reply: listOf(proposalSchema),
  handle: async ({ app }) => ({ items: await listProposals(app) }),
});
