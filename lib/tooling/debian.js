import { findOnPath, succeeds } from "./project.js";

/** Installs a Debian package, where that can be done. @param {string} name @returns {boolean} */
export function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) return false;
  const quiet = { DEBIAN_FRONTEND: "noninteractive" };
  succeeds("apt-get", ["update", "-qq"], quiet);
  return succeeds("apt-get", ["install", "-y", "-qq", "--no-install-recommends", name], quiet);
}
