import { proposalIdsSchema } from "@/lib/contract/catalogue";
import { declineProposals } from "@/lib/server/catalogue/decide-proposals";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";

export const POST = route({
  summary: "Decline proposals, all or none",
  permission: allow.admins,
  body: proposalIdsSchema,
  reply: proposalIdsSchema,
  handle: ({ app, caller, body }) => declineProposals(app, actorOf(caller), body),
});
