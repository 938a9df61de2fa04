import { buildCli, buildConsole } from "./build-steps.js";
import { findBrowser } from "./find-browser.js";
import { install } from "./install.js";
import { run } from "./project.js";

install();
await buildCli();
await buildConsole();
const browser = await findBrowser();

run("vitest", ["run"]);
run("playwright", ["test"], { PARAAF_CHROMIUM: browser });
