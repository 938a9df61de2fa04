import { replaySchema } from "@/lib/contract/replay";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { replayExecution } from "@/lib/server/replay/replay-execution";

export const GET = route({
  summary: "Judge each judgement's recorded inputs again, and compare",
  permission: allow.allButAgents,
  reply: replaySchema,
  handle: ({ app, caller, param }) => replayExecution(app, caller, param("id")),
});
