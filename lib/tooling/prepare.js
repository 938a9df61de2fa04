// npm runs this before it packs, for an install from git, and after a plain `npm ci` or `npm install`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildCli, buildConsole } from "./build-steps.js";
import { fail, ROOT } from "./project.js";

if (existsSync(join(ROOT, "node_modules/esbuild")) && existsSync(join(ROOT, "node_modules/tailwindcss"))) {
  // A later `npm run build` finds the stamps, and does nothing.
  await buildCli();
  await buildConsole();
} else if (["pack", "publish"].includes(process.env.npm_command ?? "")) {
  fail("Packing needs a build, and the build needs the development packages. Run `npm ci` first.");
}
