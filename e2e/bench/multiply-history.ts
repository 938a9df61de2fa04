import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { METRICS } from "@/lib/server/reports/metrics";

const DAYS = 365;
const metrics = METRICS.map((metric) => `'${metric}'`).join(", ");

/**
 * Copies the ended executions, with their judgements and search tags, as if they had come earlier; and the counters,
 * over every quarter of an hour in a year. The copies have no ledger entries, so the result can be read but does not verify. Gives the total.
 */
export function multiplyHistory(dataDir: string, copies: number) {
  const database = new Sqlite(join(dataDir, "paraaf.db"));
  database.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -2000000");
  const span = database.prepare<[], number>('SELECT "seq" FROM "LedgerHead"').pluck().get()!;

  function copy(table: string, where: string, changes: Record<string, string>) {
    const columns = database.prepare(`SELECT * FROM "${table}"`).columns();
    const values = columns.map(({ name }) => changes[name] ?? `"${name}"`);
    database.exec(`INSERT INTO "${table}" SELECT ${values.join(", ")} FROM "${table}" WHERE ${where}`);
  }

  const ended = `SELECT "seq" FROM "Execution" WHERE "seq" > 0 AND "status" = 'succeeded'`;
  database.exec(`CREATE TEMP TABLE "Tags" AS SELECT * FROM "ExecutionTag" WHERE "executionSeq" IN (${ended})`);
  for (let n = 1; n <= copies; n++) {
    const earlier = (column: string) => `"${column}" - ${n * span}`;
    const renamed = (column: string) => `"${column}" || '-${n}'`;
    const seqs = { seq: earlier("seq"), judgementSeq: earlier("judgementSeq"), lastSeq: earlier("lastSeq") };
    copy("Execution", `"seq" IN (${ended})`, { ...seqs, id: renamed("id"), conversation: renamed("conversation") });
    copy("LedgerRecord", '"seq" > 0', { seq: earlier("seq") });
    database.exec(`INSERT INTO "ExecutionTag" SELECT ${renamed("tag")}, ${earlier("executionSeq")} FROM "Tags"`);
  }
  const latest = database.prepare('SELECT max("quarter") FROM "Counter"').pluck().get();
  for (let back = 96; back <= DAYS * 96; back++) {
    copy("Counter", `"shadow" = 0 AND "metric" IN (${metrics}) AND "quarter" = ${latest}`, {
      quarter: `"quarter" - ${back}`,
    });
  }

  const total = database.prepare<[], number>('SELECT count(*) FROM "Execution"').pluck().get()!;
  database.close();
  return total;
}
