import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesAt, ROOT, run, unlessFresh } from "./project.js";

/** Prisma fixes one provider for each schema, so the second schema is derived from the first. @returns {void} */
function generateClients() {
  const schema = readFileSync(join(ROOT, "prisma/schema.prisma"), "utf8");
  const derived = schema.replace('"sqlite"', '"postgresql"').replace("/prisma/sqlite", "/prisma/postgresql");
  writeFileSync(join(ROOT, ".generated/postgresql.prisma"), derived);
  // Generating needs no schema engine, but Prisma downloads one unless it is pointed at some executable.
  const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, PRISMA_HIDE_UPDATE_MESSAGE: "1" };
  for (const path of ["prisma/schema.prisma", ".generated/postgresql.prisma"]) {
    run("prisma", ["generate", "--no-hints", "--schema", path], env);
  }
}

/** Lists each app/api route.ts under its path, for the server to mount. @returns {void} */
function generateRouteTable() {
  const files = filesAt("app/api").filter((file) => file.endsWith("/route.ts"));
  const pathOf = (/** @type {string} */ file) => file.slice("app".length, -"/route.ts".length);
  const lines = [
    'import type { RouteTable } from "@/lib/server/http/route";',
    ...files.map((file, index) => `import * as route${index} from "@/${file.slice(0, -".ts".length)}";`),
    "export const routes: RouteTable = {",
    ...files.map((file, index) => `  "${pathOf(file).replaceAll("[", "{").replaceAll("]", "}")}": route${index},`),
    "};",
  ];
  writeFileSync(join(ROOT, ".generated/routes.ts"), `${lines.join("\n")}\n`);
}

/** @returns {Promise<void>} */
export async function generate() {
  mkdirSync(join(ROOT, ".generated"), { recursive: true });
  await unlessFresh(".generated/prisma/stamp", ["prisma/schema.prisma", "package-lock.json"], generateClients);
  generateRouteTable();
}
