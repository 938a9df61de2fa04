import Sqlite, { type Database, type Statement } from "better-sqlite3";
import type { Sql, SqlValue } from "./connection";

export const BUSY_MILLISECONDS = 10_000;
const STATEMENTS_KEPT = 500;

export function rawSql(database: Database): Sql {
  const statements = new Map<string, Statement>();
  const prepare = (text: string): Statement => {
    const statement = statements.get(text) ?? database.prepare(text).safeIntegers(false);
    if (statements.size < STATEMENTS_KEPT) statements.set(text, statement);
    return statement;
  };
  const all = async <Row>(text: string, values: readonly SqlValue[] = []): Promise<Row[]> =>
    prepare(text).all(values) as Row[];
  return {
    all,
    pinned: all,
    run: async (text, values = []) => prepare(text).run(values).changes,
    send: async (text, values = []) => void prepare(text).run(values),
  };
}

export function readerSql(path: string): Sql {
  return rawSql(new Sqlite(path, { readonly: true, timeout: BUSY_MILLISECONDS }));
}
