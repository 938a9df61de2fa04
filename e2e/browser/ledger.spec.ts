import { expect } from "@playwright/test";
import { payment } from "../support/shop";
import { openAs, test, withShop } from "./console";

const shop = withShop();

test("an auditor sees that the ledger verifies, takes a checkpoint, and is told of an edit", async ({ page }) => {
  const { id } = await shop.submit(payment());
  await openAs(page, shop.audrey, "/ledger");
  await expect(page.getByText("The ledger verifies")).toBeVisible();
  await expect(page.getByRole("row", { name: /execution.submitted/ }).getByRole("link", { name: id })).toHaveAttribute(
    "href",
    `/executions/${id}/why`,
  );

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download checkpoint" }).click();
  const { stdout } = await shop.cli(["audit", "verify", "--since", await (await download).path()]);
  expect(stdout).toContain("is part of the chain");

  await shop.sql(`UPDATE "Execution" SET "status" = 'succeeded' WHERE "id" = '${id}'`);
  await page.getByRole("button", { name: "Verify again" }).click();
  await expect(page.getByRole("alert").filter({ hasText: "does not verify" })).toContainText(
    `Execution ${id} does not match`,
  );

  await page.getByRole("link", { name: "Open this call" }).click();
  await expect(page.getByRole("alert").filter({ hasText: "does not match the ledger" })).toContainText("in: status");
  await expect(page.getByText("It is cleared, and the agent has not claimed it yet.")).toBeVisible();
  await expect(page.getByText("The replay cannot confirm what is stored.")).toBeVisible();
  await expect(page.getByText("comes out the same")).toBeHidden();
  await page.getByRole("link", { name: "Search" }).click();
  await expect(page.getByRole("table", { name: "Results" })).toContainText("Damaged");
});
