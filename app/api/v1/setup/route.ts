import { firstAdminSchema, personSchema, setupSchema } from "@/lib/contract/access";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { createFirstAdmin, needsFirstAdmin } from "@/lib/server/people/first-admin";

export const GET = route({
  summary: "What the sign-in page offers",
  permission: allow.anyone,
  reply: setupSchema,
  handle: async ({ app }) => ({ needed: await needsFirstAdmin(app.db), oidc: app.config.oidc?.name ?? null }),
});

export const POST = route({
  summary: "Create the first admin, with the token of the one-time link",
  permission: allow.anyone,
  body: firstAdminSchema,
  statuses: [201],
  reply: personSchema,
  handle: ({ app, body }) => createFirstAdmin(app, body),
});
