import type { ToolGaps } from "@/lib/contract/catalogue";
import { ParaafError } from "@/lib/contract/errors";
import { findGaps } from "@/lib/core/checklist/find-gaps";
import { rememberByIdentity } from "@/lib/core/remember";
import type { App } from "../app";
import { inTurns } from "./in-turns";
import { toolsInForce } from "./tools-in-force";

export const gapsOf = rememberByIdentity(findGaps);

/** Every tool of the provider, those without gaps too. */
export async function listGaps(app: App, provider: string): Promise<ToolGaps[]> {
  const tools = (await toolsInForce(app.db)).filter((tool) => tool.provider === provider);
  if (tools.length === 0) throw new ParaafError("not_found", `The catalogue has no provider ${provider}.`);
  return inTurns(tools, ({ definition }) => ({ name: definition.name, gaps: gapsOf(definition) }));
}
