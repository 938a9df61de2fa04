import { claimSchema } from "@/lib/contract/execution";
import { claimRequestSchema } from "@/lib/contract/submission";
import { claimExecution } from "@/lib/server/executions/claim-execution";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const POST = route({
  summary: "Claim a cleared execution: the only way to run it",
  permission: allow.agents,
  body: claimRequestSchema,
  idempotent: true,
  reply: claimSchema,
  handle: ({ app, caller, param, body, idempotencyKey, signal }) =>
    claimExecution(app, caller, param("id"), body, { key: idempotencyKey, gone: signal() }),
});
