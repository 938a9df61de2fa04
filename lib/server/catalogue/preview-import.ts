import type { ImportPreview } from "@/lib/contract/catalogue";
import { sameJson, type Json } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import type { App } from "../app";
import { OPEN_STATUSES } from "../executions/stored";
import { baseOf } from "./base-of";
import { compareWithCatalogue } from "./compare-tools";
import { inTurns } from "./in-turns";
import { readToolList, unlisted } from "./read-tool-list";
import { toolsInForce } from "./tools-in-force";

async function countOpen(app: App, provider: string): Promise<Map<string, number>> {
  const groups = await app.db.prisma.execution.groupBy({
    by: ["tool"],
    where: { provider, status: { in: OPEN_STATUSES }, expiresAt: { gt: new Date().toISOString() } },
    _count: true,
  });
  return new Map(groups.map((group) => [group.tool, group._count]));
}

/** What `replaceTools` would do with this list. */
export async function previewImport(app: App, provider: string, body: Json): Promise<ImportPreview> {
  const list = readToolList(body);
  const catalogue = await toolsInForce(app.db);
  const own = catalogue
    .filter((tool) => tool.provider === provider)
    .map(({ definition, version }) => ({ name: definition.name, version }));
  const open = await countOpen(app, provider);
  const preview: ImportPreview = {
    base: baseOf(own),
    added: [],
    changed: [],
    unchanged: [],
    removed: unlisted(
      own.map(({ name }) => name),
      list,
    ).map((name) => ({ name, open: open.get(name) ?? 0 })),
    invalid: list.invalid,
    morePages: Boolean(valueAt(body, "/nextCursor") ?? valueAt(body, "/result/nextCursor")),
  };
  await inTurns(list.tools, (definition) => {
    const { inForce, changes } = compareWithCatalogue(catalogue, provider, definition);
    const { name } = definition;
    if (!inForce) preview.added.push({ name, changes });
    else if (sameJson(inForce as Json, definition as Json)) preview.unchanged.push(name);
    else preview.changed.push({ name, changes, inForce, definition });
  });
  return preview;
}
