import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { Json } from "@/lib/contract/json";
import type { ToolImport } from "@/lib/contract/tool";
import type { App } from "../app";
import { callsOf, rejudgeOpenExecutions } from "../executions/rejudge-open-executions";
import { acceptTools } from "./accept-tools";
import { baseOf } from "./base-of";
import { readToolList, unlisted } from "./read-tool-list";

/** `base` is from a preview. Given that, nothing is changed or removed that the preview did not show. */
export async function replaceTools(
  app: App,
  actor: Actor,
  provider: string,
  body: Json,
  base?: string,
): Promise<ToolImport> {
  const { tools, invalid } = readToolList(body);
  const changed = await app.transaction(async (tx) => {
    const inForce = await tx.prisma.toolVersion.findMany({
      where: { provider, retiredAt: null },
      select: { name: true, version: true },
    });
    if (base !== undefined && base !== baseOf(inForce)) {
      throw new ParaafError("stale", `The tools of ${provider} have changed since the preview. Nothing was imported.`);
    }
    const remove = unlisted(
      inForce.map(({ name }) => name),
      { tools, invalid },
    );
    return acceptTools(tx, actor, { provider, accept: tools, remove });
  });
  await rejudgeOpenExecutions(app, actor, callsOf(provider, changed));
  return { accepted: tools.map(({ name }) => name), proposed: [], invalid };
}
