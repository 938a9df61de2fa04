import type { ExecutionFilter } from "@/lib/contract/execution";
import type { Store } from "../db/connection";

function spelt(given: string, known: string[]): string {
  if (known.includes(given)) return given;
  return known.find((name) => name.toLowerCase() === given.toLowerCase()) ?? given;
}

/** An agent or a tool that was typed in another letter case, as its key or the catalogue spells it. */
export async function withKnownNames<Filter extends ExecutionFilter>(
  { prisma }: Store,
  filter: Filter,
): Promise<Filter> {
  const known = { ...filter };
  if (filter.agent) {
    const keys = await prisma.apiKey.findMany({ select: { name: true } });
    known.agent = spelt(
      filter.agent,
      keys.map(({ name }) => name),
    );
  }
  if (filter.tool) {
    const tools = await prisma.toolVersion.findMany({ where: { version: 1 }, select: { provider: true, name: true } });
    known.tool = spelt(
      filter.tool,
      tools.flatMap(({ provider, name }) => [name, `${provider}/${name}`]),
    );
  }
  return known;
}
