// Row-for-row copies between the two databases. Both have the same tables and columns, so neither side names any.
import type { Database } from "better-sqlite3";
import pg from "pg";

const ROWS_A_STATEMENT = 200;

/** Every table but the list of migrations, which each database keeps for itself. */
function tablesOf(sqlite: Database): string[] {
  const query =
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%' AND name <> 'Migration'";
  return sqlite.prepare<[], string>(query).pluck().all();
}

function quoted(names: readonly string[]): string {
  return names.map((name) => `"${name}"`).join(", ");
}

function columnsOf(sqlite: Database, table: string): string[] {
  return sqlite
    .prepare(`SELECT * FROM "${table}"`)
    .columns()
    .map(({ name }) => name);
}

async function insertRows(client: pg.Client, table: string, columns: string[], rows: unknown[][]): Promise<void> {
  if (rows.length === 0) return;
  let count = 0;
  const values = rows.map((row) => `(${row.map(() => `$${++count}`).join(", ")})`).join(", ");
  await client.query(`INSERT INTO "${table}" (${quoted(columns)}) VALUES ${values}`, rows.flat());
}

/** In one transaction of PostgreSQL's, into a database whose ledger is empty. The caller holds SQLite still. */
export async function copyToPostgresql(sqlite: Database, address: pg.ClientConfig): Promise<void> {
  const client = new pg.Client(address);
  await client.connect();
  try {
    await client.query("BEGIN");
    const head = await client.query<{ seq: number }>('SELECT "seq" FROM "LedgerHead" FOR UPDATE');
    if (head.rows[0]?.seq !== 0) throw new Error("That PostgreSQL database already holds a ledger. Name an empty one.");
    for (const table of tablesOf(sqlite)) {
      const columns = columnsOf(sqlite, table);
      await client.query(`DELETE FROM "${table}"`);
      let rows: unknown[][] = [];
      for (const row of sqlite.prepare<[], unknown[]>(`SELECT * FROM "${table}"`).raw().iterate()) {
        if (rows.push(row) < ROWS_A_STATEMENT) continue;
        await insertRows(client, table, columns, rows);
        rows = [];
      }
      await insertRows(client, table, columns, rows);
    }
    await client.query("COMMIT");
  } finally {
    await client.end();
  }
}

const { BOOL, TIMESTAMP } = pg.types.builtins;

/** As Prisma stores them in SQLite. Numbers can stay text, since a column's affinity converts them. */
function forSqlite(type: number): (text: string) => string | number {
  if (type === BOOL) return (text) => Number(text === "t");
  if (type === TIMESTAMP) return (text) => new Date(`${text.replace(" ", "T")}Z`).toISOString().replace("Z", "+00:00");
  return (text) => text;
}

/** One consistent snapshot, which holds no writer up. */
export async function copyToSqlite(address: pg.ClientConfig, sqlite: Database): Promise<void> {
  const client = new pg.Client({ ...address, types: { getTypeParser: forSqlite } });
  await client.connect();
  try {
    await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL DateStyle = ISO");
    sqlite.exec("BEGIN");
    for (const table of tablesOf(sqlite)) {
      const columns = columnsOf(sqlite, table);
      const insert = sqlite.prepare(`INSERT INTO "${table}" VALUES (${columns.map(() => "?").join(", ")})`);
      sqlite.exec(`DELETE FROM "${table}"`);
      await client.query(`DECLARE "rows" CURSOR FOR SELECT ${quoted(columns)} FROM "${table}"`);
      for (let more = true; more;) {
        const { rows } = await client.query({ text: `FETCH ${ROWS_A_STATEMENT} FROM "rows"`, rowMode: "array" });
        for (const row of rows) insert.run(row);
        more = rows.length > 0;
      }
      await client.query('CLOSE "rows"');
    }
    sqlite.exec("COMMIT");
  } finally {
    await client.end();
  }
}
