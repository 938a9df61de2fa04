import { buildCli, buildConsole } from "./build-steps.js";
import { findBrowser } from "./find-browser.js";
import { install } from "./install.js";
import { findPostgresql, startCluster } from "./postgresql.js";
import { leaveOut, run } from "./project.js";
import { preparePython } from "./python.js";

install();
await buildCli();
await buildConsole();
const browser = await findBrowser();

const postgresql = findPostgresql();
if (!postgresql) {
  leaveOut(
    "PostgreSQL's programs were not found, so nothing is tested on PostgreSQL. Install it, or put initdb on PATH.",
  );
}
const python = await preparePython();
if (!python)
  leaveOut("Python 3.11 or later with venv was not found, so the Python package and its examples are not tested.");

run("vitest", ["run"], { PARAAF_TEST_POSTGRESQL: "", PARAAF_TEST_POSTGRESQL_BIN: postgresql ?? "" });
if (postgresql) {
  console.log("The API tests again, on PostgreSQL:");
  const cluster = await startCluster(postgresql);
  run("vitest", ["run", "e2e/api", "lib/server"], { PARAAF_TEST_POSTGRESQL: cluster.url });
  cluster.remove();
}
if (python) {
  run(python, ["-m", "pytest", "lib/sdk-python"]);
  for (const mode of ["sync", "async"]) {
    console.log(`The guard's scenarios again, in ${mode} Python:`);
    run("vitest", ["run", "e2e/api/sdk/guard.test.ts"], { PARAAF_TEST_PYTHON: python, PARAAF_TEST_PYTHON_MODE: mode });
  }
}
run("playwright", ["test"], { PARAAF_CHROMIUM: browser, PARAAF_TEST_PYTHON: python ?? "" });
