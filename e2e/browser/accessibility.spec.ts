import { expect } from "@playwright/test";
import { bodyOf } from "../support/caller";
import { expectAccessible } from "./axe";
import { button, openAs, test, withShop } from "./console";
import { SCREENS } from "./screens";

const shop = withShop();

test("axe finds no violation on any screen in either theme, and each fits a phone", async ({ page }) => {
  test.setTimeout(SCREENS.length * 30_000);
  await page.goto(shop.origin);
  await expect(button(page, "Sign in")).toBeVisible();
  await expectAccessible(page);

  const { executions } = bodyOf(await shop.admin.post("/examples"), 201);
  for (const { name, path, show } of SCREENS) {
    await test.step(name, async () => {
      await page.setViewportSize({ width: 1440, height: 900 });
      await openAs(page, shop.admin, typeof path === "string" ? path : path(executions));
      await expect(page.locator("h1").first()).toBeAttached();
      await show?.(page);
      await expectAccessible(page);

      await page.setViewportSize({ width: 375, height: 700 });
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    });
  }
});
