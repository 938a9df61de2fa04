import { execSync } from "node:child_process";
import { expect } from "@playwright/test";
import { createCaller, PASSWORD, signIn } from "../support/caller";
import { startEmptyParaaf } from "../support/paraaf";
import { expectAccessible } from "./axe";
import { button, queueRows, test } from "./console";

test("from the printed link to examples, a colleague, a group and a key", async ({ page }) => {
  const paraaf = await startEmptyParaaf({ pages: true });
  try {
    await page.goto(paraaf.origin);
    await expect(page.getByText("Paraaf has no admin yet")).toBeVisible();
    await page.goto(paraaf.setupLink);
    await page.getByLabel("Email").fill("admin@example.com");
    await page.getByLabel("Password").fill(PASSWORD);
    await expectAccessible(page);
    await button(page, "Create admin and sign in").click();

    await button(page, "Load examples").dblclick();
    await expect(queueRows(page)).toHaveCount(5);
    await page.reload();
    const curl = await page.getByRole("group", { name: "A command that submits a call" }).locator("code").innerText();
    expect(JSON.parse(execSync(curl, { encoding: "utf8" })).status).toBe("pending");
    await expect(queueRows(page)).toHaveCount(6);
    await expectAccessible(page);
    await page.getByRole("link", { name: "Delete all orders" }).click();
    await expect(page.getByText("This tool is not in the catalogue.")).toBeVisible();

    await page.goto(`${paraaf.origin}/settings/people`);
    await button(page, "Add a person").click();
    await page.getByLabel("Email").fill("olga@example.com");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByLabel("Password").press("Enter");
    await expect(page.getByRole("row", { name: /olga@example.com Operator/ })).toBeVisible();

    await page.getByRole("link", { name: "Groups" }).click();
    await button(page, "Add a group").click();
    await page.getByLabel("Name").fill("finance");
    await page.getByRole("checkbox", { name: "olga@example.com" }).check();
    await button(page, "Save the group").click();
    await expect(page.getByRole("row", { name: /finance olga@example.com/ })).toBeVisible();
    expect((await (await signIn(paraaf.origin, "olga@example.com")).get("/me")).body.groups).toEqual(["finance"]);

    await page.getByRole("link", { name: "Keys" }).click();
    await button(page, "Create a key").click();
    await page.getByLabel("Name").fill("billing-bot");
    await page.keyboard.press("Enter");
    const key = await page.getByRole("dialog").locator("code").innerText();
    const agent = createCaller(paraaf.origin, { authorization: `Bearer ${key}` });
    expect((await agent.get("/tools")).status).toBe(200);
    await button(page, "Done").click();
    await expect(page.getByText(key)).toHaveCount(0);
    await button(page, "Revoke billing-bot").click();
    await button(page, "Revoke the key").click();
    await expect(page.getByRole("row", { name: /billing-bot.*Revoked/ })).toBeVisible();
    expect((await agent.get("/tools")).status).toBe(401);
  } finally {
    await paraaf.stop();
  }
});
