import { expect } from "@playwright/test";
import { signIn } from "../support/caller";
import { guessedPayment, SUPPLIER } from "../support/shop";
import { button, openAs, queueRows, signInAs, slotOn, test, withShop } from "./console";

const shop = withShop();

test.describe("in a Dutch browser", () => {
  test.use({ locale: "nl-NL" });

  test("the console speaks Dutch, and remembers a switch of language and theme", async ({ page }) => {
    await openAs(page, shop.olga, (await shop.submit(guessedPayment())).url);
    await expect(slotOn(page, "/account")).toContainText("staat in geen enkele bron");
    await expect(slotOn(page, "/amount")).toContainText("€ 80,00");

    await button(page, "Account van olga@example.com").click();
    await page.getByRole("menuitemradio", { name: "Donker" }).click();
    await button(page, "Account van olga@example.com").click();
    await page.getByRole("menuitemradio", { name: "English" }).click();
    await page.reload();
    await expect(slotOn(page, "/account")).toContainText("No source holds");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 22, 26)");
  });
});

test("a decision made while the server is away fails at once, loses nothing, and is not sent later", async ({
  page,
}) => {
  const execution = await shop.submit(guessedPayment());
  await openAs(page, shop.olga, execution.url);
  await page.getByRole("textbox").fill(SUPPLIER);
  await shop.kill();
  await button(page, "Save and release: Pay supplier").click();
  await expect(page.getByText("The server did not answer")).toBeVisible();
  await expect(page.getByText("The connection is lost")).toBeVisible();

  await shop.start();
  await shop.submit(guessedPayment());
  await expect(queueRows(page)).toHaveCount(2);
  await expect(page.getByText("The connection is lost")).toBeHidden();
  expect((await shop.read(execution)).status).toBe("pending");
  await button(page, "Save and release: Pay supplier").click();
  await expect(page.getByText("Released: Pay supplier")).toBeVisible();
});

test("a reload asks first while an answer is unsaved, and not once it is saved", async ({ page }) => {
  const asked: string[] = [];
  page.on("dialog", (dialog) => void dialog.dismiss().then(() => asked.push(dialog.type())));
  await openAs(page, shop.olga, (await shop.submit(guessedPayment())).url);
  await page.getByRole("textbox").click();
  await page.getByRole("textbox").fill(SUPPLIER);
  await expect(button(page, "Save and release: Pay supplier")).toBeEnabled();
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await expect.poll(() => asked).toEqual(["beforeunload"]);

  await button(page, "Save and release: Pay supplier").click();
  await expect(page.getByText("Released: Pay supplier")).toBeVisible();
  await page.reload();
  expect(asked).toHaveLength(1);
});

test("when the session ends, signing in again brings back what was typed", async ({ page }) => {
  await openAs(page, await signIn(shop.origin, "olga@example.com"), (await shop.submit(guessedPayment())).url);
  await page.getByRole("textbox").fill(SUPPLIER);
  await page.context().clearCookies();
  await expect(page.getByText("Your session has ended")).toBeVisible();
  await expect(slotOn(page, "/account")).toBeHidden();
  await signInAs(page, "olga@example.com", "not the password");
  await expect(page.getByText("The email or the password is wrong.")).toBeVisible();
  await signInAs(page, "olga@example.com");
  await expect(slotOn(page, "/account").getByRole("textbox")).toHaveValue(SUPPLIER);

  await button(page, "Account of olga@example.com").click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page.getByText("See what your agents are about to do.")).toBeVisible();
});

test("on a phone, the current link and a row's button are in view", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await openAs(page, shop.admin, "/settings/keys");
  await expect(page.getByRole("link", { name: "Settings" })).toBeInViewport({ ratio: 0.95 });
  await expect(button(page, "Revoke agent")).toBeInViewport({ ratio: 0.95 });
});

test("a case that does not exist, and a screen that is not one's own, say so", async ({ page }) => {
  await openAs(page, shop.olga, "/executions/exe_none");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Not found");
  await page.goto(`${shop.origin}/settings/keys`);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("You may not do this");
});
