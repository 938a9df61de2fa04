import { userLinkSchema } from "@/lib/contract/user-form";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { createUserLink } from "@/lib/server/user-form/create-user-link";

export const POST = route({
  summary: "Make a link to a page on which the end user answers, approves or declines",
  permission: allow.agents,
  statuses: [201],
  reply: userLinkSchema,
  handle: ({ app, caller, param }) => createUserLink(app, caller, param("id")),
});
