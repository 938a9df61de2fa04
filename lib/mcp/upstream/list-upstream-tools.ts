import { specTypeSchemas, type Client, type Tool } from "@modelcontextprotocol/client";
import { z } from "zod";

const MAX_PAGES = 1_000;
const pageSchema = z.object({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() });

async function readPages(upstream: Client): Promise<unknown[]> {
  const listed: unknown[] = [];
  const seen = new Set<string>();
  for (let cursor: string | undefined; seen.size < MAX_PAGES;) {
    const page = await upstream.request({ method: "tools/list", params: cursor ? { cursor } : {} }, pageSchema);
    listed.push(...page.tools);
    if (!page.nextCursor) return listed;
    if (seen.has(page.nextCursor)) break;
    cursor = page.nextCursor;
    seen.add(cursor);
  }
  throw new Error("The upstream server's list of tools never ends.");
}

/** Every page, by name. One tool that cannot be used does not take the others with it. */
export async function listUpstreamTools(upstream: Client, log: (line: string) => void): Promise<Map<string, Tool>> {
  const tools = new Map<string, Tool>();
  if (!upstream.getServerCapabilities()?.tools) return tools;
  const doubled = new Set<string>();
  for (const [position, listed] of (await readPages(upstream)).entries()) {
    const parsed = specTypeSchemas.Tool["~standard"].validate(listed);
    if (parsed.issues) {
      log(`Tool number ${position + 1} is left out: ${z.prettifyError(parsed).replace(/\s+/g, " ")}`);
      continue;
    }
    if (tools.has(parsed.value.name)) doubled.add(parsed.value.name);
    // As it was sent, so that it equals what an admin imported from the same server.
    tools.set(parsed.value.name, listed as Tool);
  }
  for (const name of doubled) {
    log(`The tool ${name} is left out: the upstream server lists it twice.`);
    tools.delete(name);
  }
  return tools;
}
