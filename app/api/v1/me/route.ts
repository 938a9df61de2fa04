import { callerSchema } from "@/lib/contract/access";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const GET = route({
  summary: "Who is calling",
  permission: allow.everyCaller,
  reply: callerSchema,
  handle: ({ caller }) => caller,
});
