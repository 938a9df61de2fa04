import { z } from "zod";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const GET = route({
  summary: "Whether the process is alive",
  permission: allow.anyone,
  reply: z.object({ status: z.literal("ok") }),
  handle: () => ({ status: "ok" as const }),
});
