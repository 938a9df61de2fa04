import type { CatalogueTool, ToolDefinition } from "@/lib/contract/tool";
import type { App } from "../app";

export async function listTools(app: App): Promise<CatalogueTool[]> {
  const rows = await app.db.prisma.toolVersion.findMany({
    where: { retiredAt: null },
    orderBy: [{ provider: "asc" }, { name: "asc" }],
  });
  return rows.map(({ definition, provider, version, acceptedAt }) => ({
    ...(JSON.parse(definition) as ToolDefinition),
    provider,
    version,
    acceptedAt,
  }));
}
