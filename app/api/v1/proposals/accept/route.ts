import { proposalIdsSchema } from "@/lib/contract/catalogue";
import { acceptProposals } from "@/lib/server/catalogue/decide-proposals";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";

export const POST = route({
  summary: "Accept proposals, all or none",
  permission: allow.admins,
  body: proposalIdsSchema,
  reply: proposalIdsSchema,
  handle: ({ app, caller, body }) => acceptProposals(app, actorOf(caller), body),
});
