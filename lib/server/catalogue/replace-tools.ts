import type { Actor } from "@/lib/contract/history";
import type { Json } from "@/lib/contract/json";
import type { ToolImport } from "@/lib/contract/tool";
import type { App } from "../app";
import { rejudgeOpenExecutions } from "../executions/rejudge-execution";
import { acceptTools } from "./accept-tools";
import { readToolList } from "./read-tool-list";

export async function replaceTools(app: App, actor: Actor, provider: string, body: Json): Promise<ToolImport> {
  const { tools, invalid } = readToolList(body);
  // A tool whose new definition is invalid keeps its old one: removing it would block its open executions for good.
  const listed = new Set([...tools, ...invalid].map(({ name }) => name));
  const changed = await app.transaction(async (tx) => {
    const inForce = await tx.prisma.toolVersion.findMany({
      where: { provider, retiredAt: null },
      select: { name: true },
    });
    const remove = inForce.map(({ name }) => name).filter((name) => !listed.has(name));
    return acceptTools(tx, actor, { provider, accept: tools, remove });
  });
  if (changed) await rejudgeOpenExecutions(app, actor, { provider });
  return { accepted: tools.map(({ name }) => name), proposed: [], invalid };
}
