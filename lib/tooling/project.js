// The scripts in this folder run before anything is installed or built, so they are plain JavaScript.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");

process.env.NEXT_TELEMETRY_DISABLED = "1";
process.env.CHECKPOINT_DISABLE = "1";
process.env.PATH = `${join(ROOT, "node_modules/.bin")}${delimiter}${process.env.PATH}`;

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Says what is not tested on this machine. In CI that is a failure. @param {string} notice @returns {void} */
export function leaveOut(notice) {
  if (process.env.CI) fail(notice);
  console.warn(`\n${notice}\n`);
  process.once("exit", () => console.warn(`\n${notice}`));
}

/** @param {string} command @param {string[]} args @param {Record<string, string>} [env] @returns {boolean} */
export function succeeds(command, args, env = {}) {
  const shell = process.platform === "win32";
  return spawnSync(command, args, { cwd: ROOT, stdio: "inherit", shell, env: { ...process.env, ...env } }).status === 0;
}

/** @param {string} command @param {string[]} args @param {Record<string, string>} [env] @returns {void} */
export function run(command, args, env = {}) {
  if (!succeeds(command, args, env)) fail(`"${command} ${args.join(" ")}" failed; its output is above.`);
}

/** @param {string} name @returns {string | undefined} */
export function findOnPath(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** Files at or under a path, relative to the root, with forward slashes. @param {string} path @returns {string[]} */
export function filesAt(path) {
  const full = join(ROOT, path);
  if (!existsSync(full)) return [];
  if (!statSync(full).isDirectory()) return [path];
  return readdirSync(full)
    .sort()
    .flatMap((name) => filesAt(`${path}/${name}`));
}

/**
 * Does a piece of work, unless its stamp shows that it was already done for these very inputs.
 * @param {string} stamp @param {string[]} inputs @param {() => void | Promise<void>} work @returns {Promise<void>}
 */
export async function unlessFresh(stamp, inputs, work) {
  const hash = createHash("sha256").update(process.versions.modules);
  for (const file of inputs.flatMap(filesAt)) hash.update(file).update(readFileSync(join(ROOT, file)));
  const digest = hash.digest("hex");
  const path = join(ROOT, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === digest) return;
  await work();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, digest);
}
