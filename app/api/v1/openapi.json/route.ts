import { z } from "zod";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

let document: object | undefined;

export const GET = route({
  summary: "This description of the API",
  permission: allow.anyone,
  reply: z.custom<object>().meta({ type: "object" }),
  async handle() {
    // Loaded on demand: the table holds this very route.
    const { routes } = await import("@/.generated/routes");
    const { describeApi } = await import("@/lib/server/http/describe-api");
    return (document ??= describeApi(routes));
  },
});
