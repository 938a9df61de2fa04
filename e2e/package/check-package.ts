// npm run check:package [-- SUITE]
// Installs the packed tarball and the last commit outside the checkout, and serves from each. SUITE is a node:test
// file to run as well, in the installed package's folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { smokeCheck } from "./smoke-check";

const checkout = process.cwd();
const suite = process.argv[2] && resolve(process.argv[2]);
const scratch = mkdtempSync(join(tmpdir(), "paraaf-package-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

function run(cwd: string, command: string, ...args: string[]) {
  execFileSync(command, args, { cwd, stdio: "inherit", env: { ...process.env, JOBS: "max" } });
}

function pack() {
  run(checkout, "npm", "pack", "--loglevel=warn", "--pack-destination", scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith(".tgz"))!,
  );
}

function checkContents(installed: string) {
  // npm builds a git dependency in a folder of that name.
  const buildFolders = [checkout, "/git-clone"];
  for (const entry of readdirSync(installed, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const name = path.slice(installed.length + 1);
    if (!entry.isFile() || name.startsWith("node_modules/")) continue;
    assert.doesNotMatch(name, /^\.next\/cache\/|\/stamp$|\.map$|^(lib|e2e|\.paraaf)\//, `${name} was packed`);
    const text = readFileSync(path, "utf8");
    for (const folder of buildFolders) assert.ok(!text.includes(folder), `${name} holds the path ${folder}`);
  }
}

async function check(name: string, source: string) {
  console.log(`\nInstalling ${source}`);
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true }));
  run(project, "npm", "install", "--no-audit", "--no-fund", source);

  const installed = join(project, "node_modules/paraaf");
  checkContents(installed);
  await smokeCheck(join(project, "node_modules/.bin/paraaf"), join(project, "data"));
  if (suite) run(installed, process.execPath, "--test", "--test-reporter=spec", suite);
  console.log(`The install from ${name} works.`);
}

await check("tarball", pack());
const commit = execFileSync("git", ["rev-parse", "HEAD"], { encoding: "utf8" }).trim();
await check("git", `git+${pathToFileURL(checkout).href}#${commit}`);
