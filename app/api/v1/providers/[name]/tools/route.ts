import { z } from "zod";
import { jsonSchema } from "@/lib/contract/json";
import { handleSchema } from "@/lib/contract/text";
import { toolImportSchema } from "@/lib/contract/tool";
import { proposeTools } from "@/lib/server/catalogue/propose-tools";
import { replaceTools } from "@/lib/server/catalogue/replace-tools";
import { allow } from "@/lib/server/http/permissions";
import { Reply, route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";
import { validate } from "@/lib/server/validate";

export const PUT = route({
  summary: "Replace a provider's tools; from an agent key, propose them",
  permission: allow.adminsAndAgents,
  query: z.object({
    proposal: z.stringbool().optional().describe("Only propose, even from an admin"),
    complete: z.stringbool().optional().describe("These are all the agent's tools: its other proposals are taken back"),
    base: z.string().max(256).optional().describe("From a preview: 409 if the provider's tools have changed since"),
  }),
  body: jsonSchema.describe("An MCP tools/list result, or an OpenAI or Anthropic tool array"),
  statuses: [200, 202],
  reply: toolImportSchema,
  async handle({ app, caller, param, query, body }) {
    const provider = validate(handleSchema, param("name"), "provider's name");
    if (caller.role === "admin" && !query.proposal)
      return replaceTools(app, actorOf(caller), provider, body, query.base);
    return new Reply(202, await proposeTools(app, actorOf(caller), provider, body, query));
  },
});
