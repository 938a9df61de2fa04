import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bodyOf, type ApiCaller } from "./caller";
import type { Paraaf } from "./paraaf";
import { runParaaf } from "./process";

/** Claims a cleared execution and reports that it succeeded. */
export async function runToTheEnd(agent: ApiCaller, id: string, result: unknown = "done") {
  bodyOf(await agent.post(`/executions/${id}/claim`));
  bodyOf(await agent.post(`/executions/${id}/outcome`, { status: "succeeded", result }));
}

/** The fault that the server's own verification names, or null. */
export async function faultOf({ admin }: Pick<Paraaf, "admin">): Promise<string | null> {
  for (;;) {
    const verification = bodyOf(await admin.get("/ledger/verification"));
    if (verification.state !== "running") return verification.fault ?? null;
  }
}

export function saveFile({ dataDir }: Pick<Paraaf, "dataDir">, name: string, content: string | Buffer) {
  writeFileSync(join(dataDir, name), content);
  return join(dataDir, name);
}

/** Runs `paraaf audit verify` on a bundle, with the server's public keys and a database that cannot be opened. */
export async function verifyBundle(
  paraaf: Pick<Paraaf, "dataDir" | "origin">,
  bundle: string | Buffer,
  ...options: string[]
) {
  const jwks = saveFile(paraaf, "jwks.json", await (await fetch(`${paraaf.origin}/.well-known/jwks.json`)).text());
  const file = saveFile(paraaf, "bundle.jsonl", bundle);
  return runParaaf(["audit", "verify", file, "--jwks", jwks, ...options], { env: { PARAAF_DATA_DIR: file } });
}

/** Runs `check` with the statements in force, and then puts the tables that they name first back as they were. */
export async function whileEdited({ sql }: Pick<Paraaf, "sql">, statements: string[], check: () => Promise<void>) {
  const tables = new Set(statements.map((text) => /"(\w+)"/.exec(text)![1]));
  for (const table of tables) await sql(`CREATE TABLE "Saved${table}" AS SELECT * FROM "${table}"`);
  try {
    for (const text of statements) await sql(text);
    await check();
  } finally {
    for (const table of tables) {
      await sql(`DELETE FROM "${table}"`);
      await sql(`INSERT INTO "${table}" SELECT * FROM "Saved${table}"`);
      await sql(`DROP TABLE "Saved${table}"`);
    }
  }
}
