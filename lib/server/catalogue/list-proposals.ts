import type { Proposal } from "@/lib/contract/catalogue";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { App } from "../app";
import { compareWithCatalogue } from "./compare-tools";
import { inTurns } from "./in-turns";
import { toolsInForce } from "./tools-in-force";

export async function listProposals(app: App): Promise<Proposal[]> {
  const rows = await app.db.prisma.proposal.findMany({ orderBy: [{ provider: "asc" }, { name: "asc" }] });
  const tools = await toolsInForce(app.db);
  return inTurns(rows, (row) => {
    const definition = JSON.parse(row.definition) as ToolDefinition;
    return { ...row, definition, ...compareWithCatalogue(tools, row.provider, definition) };
  });
}
