import { installFromDebian } from "./debian.js";
import { fail, findOnPath, run } from "./project.js";

/** The headless shell comes first: the full browser builds a window of its own for every test. */
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser"];

/** @returns {string | undefined} */
function installedChromium() {
  return process.env.PARAAF_CHROMIUM || PROGRAMS.map(findOnPath).find(Boolean);
}

/** The path of a Chromium, installed first if there is none. @returns {Promise<string>} */
export async function findBrowser() {
  if (!installedChromium() && !installFromDebian("chromium-headless-shell") && !installFromDebian("chromium")) {
    run("playwright", ["install", "chromium"]);
    return (await import("playwright")).chromium.executablePath();
  }
  return installedChromium() ?? fail("Chromium is not on PATH. Set PARAAF_CHROMIUM to its path.");
}
