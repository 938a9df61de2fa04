import { buildCli, buildConsole } from "./build-steps.js";

await buildCli();
if (!process.argv.includes("--cli")) await buildConsole();
