import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { bodyOf } from "../support/caller";
import { payment, shopTools, SUPPLIER } from "../support/shop";
import { button, openAs, test, withShop } from "./console";

const shop = withShop();
const [plain, checked, finder] = shopTools;

test("a proposal shows what it loosens, and waits for an admin", async ({ page }) => {
  const loosened = { ...plain, name: checked.name, annotations: { readOnlyHint: true } };
  bodyOf(await shop.agent.put("/providers/shop/tools", [loosened, { ...plain, name: "pay_anyone" }]), 202);
  const execution = await shop.submit(payment({ tool: checked.name }));

  await openAs(page, shop.olga, "/catalogue");
  const proposals = page.getByRole("group", { name: "Proposals for shop" });
  await expect(proposals).toContainText("Label removed: [confirm] at /amount");
  await expect(proposals).toContainText("Claims to be a read (readOnlyHint)");
  await expect(proposals.getByRole("img", { name: "Loosens the checklist" })).toHaveCount(2);
  await expect(page.getByRole("button", { name: /Accept|Decline|Import/ })).toHaveCount(0);

  await openAs(page, shop.admin, "/catalogue");
  await button(page, "Decline pay_anyone").click();
  await button(page, "Decline proposal").click();
  await button(page, `Accept ${checked.name}`).click();
  await expect(page.getByRole("dialog").locator("del").first()).toContainText("[confirm]");
  expect((await shop.read(execution)).status).toBe("pending");
  await button(page, "Accept proposal").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(proposals).toBeHidden();
  expect((await shop.read(execution)).status).toBe("cleared");
  await expect(page.getByRole("link", { name: "pay_anyone" })).toHaveCount(0);

  await page.getByRole("link", { name: checked.name }).click();
  await expect(page.getByText("The provider marks it as a read")).toBeVisible();
  await page.getByRole("link", { name: "Version 1" }).click();
  await expect(page.getByRole("list", { name: "Fields" })).toContainText("Needs approval");
});

test("accepting several proposals shows each, also a raised limit", async ({ page }) => {
  const limited = (maximum: number) => ({
    name: "top_up",
    inputSchema: { type: "object", properties: { amount: { type: "number", maximum } } },
  });
  bodyOf(await shop.admin.put("/providers/cards/tools", [limited(50)]));
  bodyOf(await shop.agent.put("/providers/cards/tools", [limited(5000), { ...plain, name: "cash_out" }]), 202);
  await openAs(page, shop.admin, "/catalogue");
  await button(page, "Accept all 2…").click();
  await expect(page.getByRole("dialog").locator("ins").getByText("5000")).toBeVisible();
  await expect(page.getByRole("dialog").locator("summary")).toHaveText(["top_up", "cash_out"]);
  await button(page, "Accept 2 proposals").click();
  await expect(page.getByRole("link", { name: "cash_out" })).toBeVisible();
});

test("an import says what it would remove, and a provider's text stays text", async ({ page }) => {
  await shop.addTools({ ...finder, name: "old_tool" });
  const odd = { name: "files/send 100%", description: "<b>Send</b> [confrim]", inputSchema: { type: "object" } };
  await openAs(page, shop.admin, "/catalogue");
  await button(page, "Import tools").click();
  await page.getByLabel("Provider", { exact: true }).fill("extra");
  await page.getByLabel("Tool list").fill('{"tools": [');
  await button(page, "See what changes").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/line 1|position/i);

  // Neither closing the dialog nor a file that cannot be read costs what was typed.
  await page.keyboard.press("Escape");
  await button(page, "Import tools").click();
  const latin = { name: "old.json", mimeType: "application/json", buffer: Buffer.from('["café"]', "latin1") };
  await page.locator("input[type=file]").setInputFiles(latin);
  await expect(page.getByText("The file is not UTF-8")).toBeVisible();
  await expect(page.getByLabel("Tool list")).toHaveValue('{"tools": [');

  const buffer = Buffer.from(`\uFEFF${JSON.stringify([odd])}`, "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "list.json", mimeType: "application/json", buffer });
  await expect(page.getByLabel("Tool list")).toHaveValue(/confrim/);
  await button(page, "See what changes").click();
  await expect(page.getByRole("dialog")).toContainText(/would be removed.*old_tool/);
  await button(page, "Import, and remove 1 tool").click();
  await page.getByRole("link", { name: "Gap report for extra" }).click();

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download as Markdown" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("`files/send 100%`: `[confrim]`");
  await page.getByRole("link", { name: odd.name }).first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(odd.name);
  await expect(page.getByText(odd.description, { exact: true })).toBeVisible();
});

test("a preset is listed with who consented, and withdrawn", async ({ page }) => {
  bodyOf(await shop.omar.post("/presets", { tool: plain.name, slot: "/account", value: SUPPLIER, user: "anna" }), 201);
  await openAs(page, shop.olga, "/presets");
  await expect(page.getByRole("row", { name: SUPPLIER })).toContainText("omar@example.com");
  await page.getByRole("button", { name: /^Withdraw \/account/ }).click();
  await button(page, "Withdraw preset").click();
  await expect(page.getByText("No presets yet")).toBeVisible();
  expect(bodyOf(await shop.admin.get("/presets")).items).toEqual([]);
});
