import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, run, unlessFresh } from "./project.js";

const PACKAGE = "lib/sdk-python";
const ENVIRONMENT = ".generated/python";
const PYTHON = join(ROOT, ENVIRONMENT, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
/** It installs the frameworks in a fraction of pip's time. */
const INSTALLER = "uv==0.13.15";

/** @param {string} program @returns {boolean} */
function isUsable(program) {
  return spawnSync(program, ["-c", "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))"]).status === 0;
}

/**
 * A virtual environment with the pinned test packages and a built copy of the SDK, as a user would have it.
 * @returns {Promise<string | undefined>} Its interpreter, or nothing where there is no Python.
 */
export async function preparePython() {
  const base = ["python3", "python"].find(isUsable);
  if (!base) return undefined;
  const install = ["-m", "uv", "pip", "install", "--quiet", "--python", PYTHON, "--no-deps"];
  const pins = `${PACKAGE}/requirements-dev.txt`;
  await unlessFresh(`${ENVIRONMENT}/stamp`, [pins], () => {
    console.log("Installing Python packages...");
    run(base, ["-m", "venv", "--clear", ENVIRONMENT]);
    run(PYTHON, ["-m", "pip", "install", "--quiet", INSTALLER]);
    run(PYTHON, [...install, "--requirements", pins]);
  });
  run(PYTHON, [...install, "--no-build-isolation", "--reinstall", `./${PACKAGE}`]);
  return PYTHON;
}
