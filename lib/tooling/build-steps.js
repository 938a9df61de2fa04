import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { generate } from "./generate.js";
import { ROOT, run, unlessFresh } from "./project.js";

const CONSOLE_SOURCES = ["app", "components", "lib/contract", "public", "next.config.js", "package-lock.json"];

/** @returns {Promise<void>} */
export async function buildCli() {
  await generate();
  await unlessFresh("dist/stamp", ["app/api", "lib", "prisma", "package.json", "package-lock.json"], async () => {
    rmSync(join(ROOT, "dist"), { recursive: true, force: true });
    await bundle({
      entryPoints: { paraaf: "lib/cli/main.ts", worker: "lib/server/plans/worker.ts" },
      outdir: "dist",
      splitting: true,
    });
  });
}

/** Next records the folder that it built in, which a package must not hold. It serves from the folder it is given. @returns {void} */
function forgetBuildFolder() {
  const path = join(ROOT, ".next/required-server-files.json");
  writeFileSync(path, readFileSync(path, "utf8").replaceAll(JSON.stringify(ROOT), '"."'));
}

/** @returns {Promise<void>} */
export async function buildConsole() {
  await unlessFresh(".next/stamp", CONSOLE_SOURCES, () => {
    run("next", ["build"], { NODE_ENV: "production" });
    forgetBuildFolder();
  });
}
