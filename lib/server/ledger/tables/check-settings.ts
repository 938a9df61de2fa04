import type { Store } from "../../db/connection";
import { PAGE, readLinks } from "../read-chain";
import { rowName, type RecordedSettings } from "./recorded-settings";
import { confirm, differingColumns, type Sweep } from "./table-check";

async function readTables({ prisma }: Store): Promise<Map<string, object>> {
  const named = <Row extends object>(rows: Row[], nameOf: (row: Row) => string): [string, object][] =>
    rows.map((row) => [nameOf(row), row]);
  const select = { id: true, email: true, role: true, groups: true, disabled: true };
  return new Map([
    ...named(await prisma.toolVersion.findMany(), rowName.tool),
    ...named(await prisma.rulesVersion.findMany(), ({ version }) => rowName.rules(version)),
    ...named(await prisma.preset.findMany(), ({ id }) => rowName.preset(id)),
    ...named(await prisma.apiKey.findMany(), ({ id }) => rowName.key(id)),
    ...named(await prisma.user.findMany({ select }), ({ id }) => rowName.person(id)),
  ]);
}

async function catchUp(store: Store, recorded: RecordedSettings): Promise<void> {
  for (;;) {
    const where = { seq: { gt: recorded.seq }, NOT: { kind: { startsWith: "execution." } } };
    const links = await readLinks(store, { where, take: PAGE });
    for (const link of links) recorded.replay(link);
    if (links.length < PAGE) return;
  }
}

async function findFaults(store: Store, recorded: RecordedSettings): Promise<Map<string, string>> {
  await catchUp(store, recorded);
  const tables = await readTables(store);
  const faults = new Map<string, string>();
  for (const [name, { seq, row }] of recorded.rows) {
    const found = tables.get(name);
    const columns = differingColumns(row, found ?? {});
    if (!found) faults.set(name, `${name} was deleted; entry ${seq} records it.`);
    else if (columns.length > 0) faults.set(name, `${name} does not match entry ${seq}, in ${columns.join(", ")}.`);
  }
  for (const name of tables.keys()) {
    if (!recorded.rows.has(name)) faults.set(name, `${name} is in no entry of the ledger.`);
  }
  return faults;
}

/** Tools, rules, presets, keys and people. */
export async function checkSettings({ app }: Sweep, recorded: RecordedSettings): Promise<void> {
  if ((await findFaults(app.db, recorded)).size > 0) await confirm(app, (store) => findFaults(store, recorded));
}
