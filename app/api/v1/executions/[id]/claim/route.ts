import { claimSchema } from "@/lib/contract/execution";
import { claimExecution } from "@/lib/server/executions/claim-execution";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const POST = route({
  summary: "Claim a cleared execution: the only way to run it",
  permission: allow.agents,
  idempotent: true,
  reply: claimSchema,
  handle: ({ app, caller, param, idempotencyKey }) => claimExecution(app, caller, param("id"), idempotencyKey),
});
