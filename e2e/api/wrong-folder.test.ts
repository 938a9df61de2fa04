import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { runParaaf } from "../support/process";

const folder = mkdtempSync(join(tmpdir(), "paraaf-folder-"));
afterAll(() => rmSync(folder, { recursive: true }));

test.each(["audit verify", "audit checkpoint", "audit erase --user anna --yes", "rotate-signing-key"])(
  "%s fails where there is no database, and makes none",
  async (command) => {
    const dataDir = join(folder, "absent");
    const result = await runParaaf(command.split(" "), { env: { PARAAF_DATA_DIR: dataDir } });
    expect(result).toMatchObject({ status: 1, stdout: "" });
    expect(result.stderr).toContain(`There is no database in ${dataDir}.`);
    expect(existsSync(dataDir)).toBe(false);
  },
);

test("a key can be made before the first start, with a word that the database is new", async () => {
  const dataDir = join(folder, "new");
  const createKey = () =>
    runParaaf(["keys", "create", "--role", "agent", "--name", "bot"], { env: { PARAAF_DATA_DIR: dataDir } });

  const first = await createKey();
  expect(first.stdout).toMatch(/^prf_\w+\n$/);
  expect(first.stderr).toContain(`Making a new database in ${dataDir}.`);
  expect(await createKey()).toMatchObject({ status: 0, stderr: "" });
});
