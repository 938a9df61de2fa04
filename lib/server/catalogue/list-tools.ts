import type { CatalogueTool } from "@/lib/contract/tool";
import type { App } from "../app";
import { toolsInForce } from "./tools-in-force";

export async function listTools(app: App): Promise<CatalogueTool[]> {
  return (await toolsInForce(app.db)).map(({ definition, ...accepted }) => ({ ...definition, ...accepted }));
}
