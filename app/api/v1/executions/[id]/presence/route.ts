import { presenceSchema } from "@/lib/contract/queue";
import { markPresent } from "@/lib/server/queue/presence";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const POST = route({
  summary: "Say that this case is open on the caller's screen, and see who else has it open",
  permission: allow.reviewers,
  reply: presenceSchema,
  handle: ({ app, caller, param }) => markPresent(app, caller, param("id")),
});
