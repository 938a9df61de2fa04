import { examplesSchema } from "@/lib/contract/access";
import { loadExamples } from "@/lib/server/examples/load-examples";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";

export const POST = route({
  summary: "Load a small bank and a support desk, and make an agent key to try them with",
  permission: allow.admins,
  statuses: [201],
  reply: examplesSchema,
  handle: ({ app, caller }) => loadExamples(app, actorOf(caller)),
});
