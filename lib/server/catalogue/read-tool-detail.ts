import type { ToolDetail } from "@/lib/contract/catalogue";
import { ParaafError } from "@/lib/contract/errors";
import { describeTool } from "@/lib/core/checklist/describe-tool";
import type { App } from "../app";
import { readRules } from "../rules/read-rules";
import { ruleSetOf } from "../rules/rules-at";
import { compareTools } from "./compare-tools";
import { gapsOf } from "./list-gaps";
import { readDefinition } from "./read-definition";

/** One version of a tool, by default the newest. A tool that was removed can still be read. */
export async function readToolDetail(app: App, provider: string, name: string, wanted?: number): Promise<ToolDetail> {
  const versions = await app.db.prisma.toolVersion.findMany({
    where: { provider, name },
    orderBy: { version: "desc" },
    select: { version: true, acceptedAt: true, acceptedBy: true, retiredAt: true },
  });
  const version = wanted ?? versions[0]?.version ?? 0;
  const definition = await readDefinition(app.db, { provider, name, version });
  if (!definition) {
    const what = versions.length === 0 ? "tool" : `version ${version} of`;
    throw new ParaafError("not_found", `The catalogue has no ${what} ${provider}/${name}.`);
  }
  const previous = await readDefinition(app.db, { provider, name, version: version - 1 });
  return {
    provider,
    version,
    definition,
    previous,
    changes: previous ? compareTools(previous, definition) : [],
    checklist: describeTool({ provider, definition }, ruleSetOf(await readRules(app.db))),
    gaps: gapsOf(definition),
    versions,
  };
}
