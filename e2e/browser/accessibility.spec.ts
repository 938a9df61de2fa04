import { expect, type Page } from "@playwright/test";
import { bodyOf } from "../support/caller";
import { shopTools } from "../support/shop";
import { expectAccessible } from "./axe";
import { button, openAs, startShop, test, type Shop } from "./console";
import { SCREENS } from "./screens";

let shop: Shop;
let examples: string[];

test.beforeAll(async () => {
  shop = await startShop();
  examples = bodyOf(await shop.admin.post("/examples"), 201).executions;
  bodyOf(await shop.admin.put("/rules", "rules:\n  - { id: short, tool: send_*, expires: 4h }\n"));
  const [plain, checked] = shopTools;
  const proposed = [checked.name, "pay_anyone"].map((name) => ({ ...plain, name }));
  bodyOf(await shop.agent.put("/providers/shop/tools", proposed), 202);
});
test.afterAll(() => shop.stop());

/** A screen scrolls inside the page, so each scrolling box is asked. Only tables and navigation may run sideways. */
function tooWide(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("*")]
      .filter((box) => box === document.documentElement || getComputedStyle(box).overflowX === "auto")
      .filter((box) => box.scrollWidth > box.clientWidth + 1 && !box.matches("nav, :has(> table)"))
      .map((box) => box.outerHTML.slice(0, 200)),
  );
}

test("axe finds no violation on the sign-in screen", async ({ page }) => {
  await page.goto(shop.origin);
  await expect(button(page, "Sign in")).toBeVisible();
  await expectAccessible(page);
});

// One test for each screen: each has its own time limit, and a violation on one hides none on the next.
for (const { name, path, show } of SCREENS) {
  test(`${name}: axe finds no violation in either theme, and it fits a phone`, async ({ page }) => {
    await openAs(page, shop.admin, typeof path === "string" ? path : path(examples));
    await expect(page.locator("h1").first()).toBeAttached();
    await show?.(page);
    await expectAccessible(page);

    await page.setViewportSize({ width: 375, height: 700 });
    await expect.poll(() => tooWide(page)).toEqual([]);
  });
}
