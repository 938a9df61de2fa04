import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../hashing";
import { PROJECT_ROOT } from "../project-root";
import type { Dialect } from "./connection";

export interface AppliedMigration {
  name: string;
  checksum: string;
}

export interface Migration extends AppliedMigration {
  script: string;
}

export const MIGRATION_TABLE =
  'CREATE TABLE IF NOT EXISTS "Migration" ("name" TEXT NOT NULL PRIMARY KEY, "checksum" TEXT NOT NULL)';

function shippedMigrations(dialect: Dialect): Migration[] {
  const folder = join(PROJECT_ROOT, "prisma/migrations", dialect);
  return readdirSync(folder)
    .filter((name) => name.endsWith(".sql"))
    .sort()
    .map((name) => {
      // A checkout on Windows may have changed the line ends.
      const script = readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n");
      return { name, script, checksum: sha256(script) };
    });
}

/** What is still to be applied, in order. Refuses a database that this release does not understand. */
export function pendingMigrations(dialect: Dialect, applied: readonly AppliedMigration[]): Migration[] {
  const shipped = shippedMigrations(dialect);
  for (const { name, checksum } of applied) {
    const known = shipped.find((migration) => migration.name === name);
    if (!known) {
      throw new Error(
        `This database was made by a newer version of Paraaf (it has migration ${name}). Upgrade Paraaf to open it.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new Error(
        `Migration ${name} differs from the one that this database ran. Restore that file: a migration is never edited.`,
      );
    }
  }
  return shipped.filter((migration) => !applied.some(({ name }) => name === migration.name));
}
