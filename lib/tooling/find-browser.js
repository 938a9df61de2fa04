import { fail, findOnPath, run, succeeds } from "./project.js";

/** @returns {string | undefined} */
function installedChromium() {
  return process.env.PARAAF_CHROMIUM || ["chromium", "chromium-browser"].map(findOnPath).find(Boolean);
}

/** Installs a Debian package, where that can be done. @param {string} name @returns {boolean} */
export function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) return false;
  const quiet = { DEBIAN_FRONTEND: "noninteractive" };
  succeeds("apt-get", ["update", "-qq"], quiet);
  return succeeds("apt-get", ["install", "-y", "-qq", "--no-install-recommends", name], quiet);
}

/** The path of a Chromium, installed first if there is none. @returns {Promise<string>} */
export async function findBrowser() {
  if (!installedChromium() && !installFromDebian("chromium")) {
    run("playwright", ["install", "chromium"]);
    return (await import("playwright")).chromium.executablePath();
  }
  return installedChromium() ?? fail("Chromium is not on PATH. Set PARAAF_CHROMIUM to its path.");
}
