import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail, findOnPath, ROOT, run, succeeds } from "./project.js";

/** @returns {boolean} */
function hasPackages() {
  const installed = join(ROOT, "node_modules/.package-lock.json");
  return existsSync(installed) && statSync(installed).mtimeMs >= statSync(join(ROOT, "package-lock.json")).mtimeMs;
}

/** @returns {boolean} */
function sqliteLoads() {
  const probe = 'new (require("better-sqlite3"))(":memory:")';
  return spawnSync(process.execPath, ["--input-type=commonjs", "-e", probe], { cwd: ROOT }).status === 0;
}

/** Installs what is missing. No package's install script runs but SQLite's. @returns {void} */
export function install() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) fail(`Paraaf needs Node 20.19 or later; this is ${process.version}.`);

  if (!hasPackages()) {
    console.log("Installing packages...");
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--loglevel=error"]);
  }
  if (sqliteLoads()) return;
  console.log("Setting up SQLite. Where its prebuilt cannot be fetched it is compiled, which takes a few minutes...");
  if (succeeds("npm", ["rebuild", "better-sqlite3"], { JOBS: "max" }) && sqliteLoads()) return;
  const missing = ["python3", "make", "c++"].filter((program) => !findOnPath(program));
  fail(
    missing.length > 0
      ? `SQLite's prebuilt could not be fetched, and compiling it needs a C++ toolchain. Missing: ${missing.join(", ")}.\n` +
          "On Debian or Ubuntu: apt-get install python3 make g++. On macOS: xcode-select --install."
      : "SQLite could not be fetched or compiled; the output above says why.",
  );
}
