import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildCli, buildConsole } from "./build-steps.js";
import { install } from "./install.js";
import { ROOT } from "./project.js";

install();
await buildCli();
if (!process.argv.includes("--dev")) await buildConsole();

// The server runs in this same process, so a signal reaches it.
process.argv.splice(2, 0, "serve");
await import(pathToFileURL(join(ROOT, "dist/paraaf.js")).href);
