import { buildCli, buildConsole } from "./build-steps.js";
import { findBrowser } from "./find-browser.js";
import { install } from "./install.js";
import { findPostgresql, startCluster } from "./postgresql.js";
import { fail, run } from "./project.js";

install();
await buildCli();
await buildConsole();
const browser = await findBrowser();

const postgresql = findPostgresql();
if (!postgresql) {
  const notice =
    "PostgreSQL's programs were not found, so nothing is tested on PostgreSQL. Install it, or put initdb on PATH.";
  if (process.env.CI) fail(notice);
  console.warn(`\n${notice}\n`);
}

run("vitest", ["run"], { PARAAF_TEST_POSTGRESQL: "", PARAAF_TEST_POSTGRESQL_BIN: postgresql ?? "" });
if (postgresql) {
  console.log("The API tests again, on PostgreSQL:");
  const cluster = await startCluster(postgresql);
  run("vitest", ["run", "e2e/api", "lib/server"], { PARAAF_TEST_POSTGRESQL: cluster.url });
  cluster.remove();
}
run("playwright", ["test"], { PARAAF_CHROMIUM: browser });
