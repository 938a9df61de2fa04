import { checkpointSchema } from "@/lib/contract/ledger";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { readCheckpoint } from "@/lib/server/ledger/read-checkpoint";

export const GET = route({
  summary: "Get the ledger's signed head, to keep elsewhere",
  permission: allow.auditors,
  reply: checkpointSchema,
  handle: ({ app }) => readCheckpoint(app),
});
