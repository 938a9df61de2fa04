import { setImmediate } from "node:timers/promises";
import { sameJson, type JsonObject } from "@/lib/contract/json";
import type { RulesVersion, RulesVersions } from "@/lib/contract/rules";
import { parseRules } from "@/lib/core/rules/parse-rules";
import type { App } from "../app";
import { EMPTY } from "./read-rules";

const PAGE = 20;

type Fields = Map<string, JsonObject>;

/** The history stays readable even if an old document no longer parses. */
function fieldsById(source: string | undefined): Fields {
  const read = source === undefined ? null : parseRules(source);
  return new Map(read && "rules" in read ? read.rules.rules.map(({ id, fields }) => [id, fields]) : []);
}

function compare(before: Fields, after: Fields): Pick<RulesVersion, "added" | "changed" | "removed"> {
  return {
    added: [...after.keys()].filter((id) => !before.has(id)),
    changed: [...after.keys()].filter((id) => before.has(id) && !sameJson(before.get(id), after.get(id))),
    removed: [...before.keys()].filter((id) => !after.has(id)),
  };
}

/** Newest first, from below `cursor`. */
export async function listVersions(app: App, cursor?: number): Promise<RulesVersions> {
  const { rulesVersion } = app.db.prisma;
  const newestFirst = { version: "desc" } as const;
  const rows = await rulesVersion.findMany({
    where: { version: { lt: cursor } },
    orderBy: newestFirst,
    take: PAGE + 1,
  });
  const items: RulesVersion[] = [];
  let after = fieldsById(rows[0]?.source);
  for (const [position, { source, ...saved }] of rows.slice(0, PAGE).entries()) {
    await setImmediate();
    const before = fieldsById(rows[position + 1]?.source);
    const where = { source, version: { lt: saved.version } };
    const same = await rulesVersion.findFirst({ where, orderBy: newestFirst, select: { version: true } });
    items.push({ ...saved, ...compare(before, after), sameAs: same?.version ?? (source === EMPTY.source ? 0 : null) });
    after = before;
  }
  return { items, nextCursor: rows.length > PAGE ? String(items.at(-1)?.version) : null };
}
