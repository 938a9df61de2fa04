import { buildCli, buildConsole } from "./build-steps.js";
import { install } from "./install.js";

install();
await buildCli();
if (!process.argv.includes("--cli")) await buildConsole();
