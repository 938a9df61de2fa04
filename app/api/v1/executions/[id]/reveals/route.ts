import { revealedSchema, revealRequestSchema } from "@/lib/contract/secret";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { revealSecret } from "@/lib/server/secrets/reveals";

export const POST = route({
  summary: "Show one slot without its mask, and record that in the ledger",
  permission: allow.reviewers,
  body: revealRequestSchema,
  reply: revealedSchema,
  showsSecrets: true,
  handle: ({ app, caller, param, body }) => revealSecret(app, caller, param("id"), body),
});
