import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { bodyOf } from "../support/caller";
import { SUPPLIER } from "../support/shop";
import { button, openAs, slotOn, test, withShop } from "./console";

const ROOT = resolve(import.meta.dirname, "../..");
const PYTHON = process.env.PARAAF_TEST_PYTHON ?? "";

test.skip(PYTHON === "", "It needs the Python environment that `npm test` makes");
const shop = withShop();

test("a LangGraph agent in Python is held, answered in the console, and runs once", async ({ page }) => {
  test.slow();
  const folder = mkdtempSync(join(tmpdir(), "paraaf-python-"));
  const manual = readFileSync(join(ROOT, "docs/guides/python.md"), "utf8");
  for (const [, code, name] of manual.matchAll(/^```python\n(# (\S+)\n.*?)^```/gms))
    writeFileSync(join(folder, name!), code!);
  const env = {
    ...process.env,
    PARAAF_URL: shop.origin,
    PARAAF_API_KEY: shop.agent.key,
    PYTHONPATH: folder,
    no_proxy: "127.0.0.1",
  };
  const program = join(ROOT, "lib/sdk-python/tests/langgraph_agent.py");
  const agent = spawn(PYTHON, [program], { cwd: folder, env, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: agent.stdout })[Symbol.asyncIterator]();
  const step = async () => {
    agent.stdin.write("\n");
    return (await lines.next()).value;
  };

  try {
    const proposals = async () => bodyOf(await shop.admin.get("/proposals")).items.map(({ id }: { id: string }) => id);
    await expect.poll(proposals, { timeout: 60_000 }).toHaveLength(2);
    bodyOf(await shop.admin.post("/proposals/accept", { ids: await proposals() }));

    await openAs(page, shop.olga, await step());
    await slotOn(page, "/account").getByRole("textbox").fill(SUPPLIER);
    await button(page, /^Save and release/).click();
    await expect(slotOn(page, "/account")).toContainText("Answered by olga@example.com");

    expect((await step()).match(/Paid \d+ to [A-Z\d]{18}/g)).toEqual([`Paid 80 to ${SUPPLIER}`]);
    await expect(page.getByText("It ran and succeeded")).toBeVisible();
    expect(bodyOf(await shop.admin.get("/executions?conversation=graph")).items).toHaveLength(1);
  } finally {
    agent.kill();
    rmSync(folder, { recursive: true });
  }
});
