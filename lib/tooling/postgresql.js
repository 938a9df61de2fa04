import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { installFromDebian } from "./debian.js";
import { freePort } from "./free-port.js";
import { findOnPath } from "./project.js";

const DEBIAN_FOLDER = "/usr/lib/postgresql";
const NOBODY = 65_534;

/** @returns {string | undefined} */
function installedPrograms() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : [];
  const onPath = findOnPath("initdb");
  const folders = [
    ...versions.map((version) => join(DEBIAN_FOLDER, version, "bin")),
    ...(onPath ? [dirname(realpathSync(onPath))] : []),
  ];
  return folders.find((folder) => ["initdb", "pg_ctl", "postgres"].every((name) => existsSync(join(folder, name))));
}

/** The folder of PostgreSQL's programs, installed first where that can be done. @returns {string | undefined} */
export function findPostgresql() {
  return installedPrograms() ?? (installFromDebian("postgresql") ? installedPrograms() : undefined);
}

/**
 * A throwaway cluster on loopback, which is removed when this process ends.
 * @param {string} programs
 * @returns {Promise<{url: string, start: () => void, crash: () => void, remove: () => void}>}
 */
export async function startCluster(programs) {
  const folder = mkdtempSync(join(tmpdir(), "paraaf-postgresql-"));
  const data = join(folder, "data");
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : null;
  if (user) chownSync(folder, user.uid, user.gid);
  const call = (/** @type {string} */ program, /** @type {string[]} */ ...args) =>
    void execFileSync(join(programs, program), ["-D", data, ...args], { ...user, cwd: folder, stdio: "pipe" });

  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -c unix_socket_directories= -c max_connections=200`;
  const start = () => call("pg_ctl", "-o", options, "-l", join(folder, "log"), "-w", "start");
  const crash = () => call("pg_ctl", "-m", "immediate", "-w", "stop");
  const remove = () => {
    if (existsSync(join(data, "postmaster.pid"))) crash();
    rmSync(folder, { recursive: true, force: true });
  };
  process.once("exit", remove);
  call("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  start();
  return { url: `postgresql://postgres@127.0.0.1:${port}/postgres`, start, crash, remove };
}
