import type { Sql } from "./connection";
import { inChunks, marks } from "./statements";

/** Raw SQL, because under `team` rules every judgement runs it. */
export async function replaceAudience(
  sql: Sql,
  basis: string,
  audiences: readonly [executionSeq: number, groups: readonly string[]][],
): Promise<void> {
  for (const seqs of inChunks(audiences.map(([seq]) => seq))) {
    await sql.send(`DELETE FROM "Audience" WHERE "executionSeq" IN (${marks(seqs.length)})`, seqs);
  }
  for (const rows of inChunks(audiences.flatMap(([seq, groups]) => groups.map((group) => [seq, group, basis])))) {
    const text = `INSERT INTO "Audience" ("executionSeq", "group", "basis") VALUES ${marks(rows.length, "(?, ?, ?)")}`;
    await sql.send(text, rows.flat());
  }
}
