import { z } from "zod";
import { firstAdminSchema, personSchema } from "@/lib/contract/access";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { createFirstAdmin, needsFirstAdmin } from "@/lib/server/people/first-admin";

export const GET = route({
  summary: "Whether the first admin has yet to be created",
  permission: allow.anyone,
  reply: z.object({ needed: z.boolean() }),
  handle: async ({ app }) => ({ needed: await needsFirstAdmin(app.db) }),
});

export const POST = route({
  summary: "Create the first admin, with the token of the one-time link",
  permission: allow.anyone,
  body: firstAdminSchema,
  statuses: [201],
  reply: personSchema,
  handle: ({ app, body }) => createFirstAdmin(app, body),
});
