import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

function findRoot(folder: string): string {
  if (existsSync(join(folder, "prisma/migrations"))) return folder;
  if (dirname(folder) === folder) throw new Error("Paraaf's prisma/migrations folder is missing: install it again.");
  return findRoot(dirname(folder));
}

/** The package's own folder, whether this code runs from source or from the bundle. */
export const PROJECT_ROOT = findRoot(import.meta.dirname);
