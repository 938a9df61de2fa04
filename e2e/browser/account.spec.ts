import { expect } from "@playwright/test";
import { PASSWORD, postSignIn } from "../support/caller";
import { claimsOf, createProvider, type Provider } from "../support/oidc-provider";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { expectAccessible } from "./axe";
import { button, openAs, test } from "./console";

let provider: Provider;
let paraaf: Paraaf<never, "olga" | "omar">;
test.beforeAll(async () => {
  provider = await createProvider();
  await provider.start();
  paraaf = await startParaaf({ pages: true, people: { olga: ["operator"], omar: ["operator"] }, env: provider.env });
});
test.afterAll(async () => {
  provider.stop();
  await paraaf.stop();
});

test("signing in through the provider says why it refuses, and returns to the address that was opened", async ({
  page,
}) => {
  provider.expectVisitor({ claims: claimsOf("nina") });
  await page.goto(paraaf.origin);
  await button(page, "Sign in with Example ID").click();
  await expect(page.getByText("Your account at Example ID has no role in Paraaf.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Nederlands").click();
  await expect(page.getByText("Je account bij Example ID heeft geen rol in Paraaf.")).toBeVisible();

  provider.expectVisitor({ claims: claimsOf("nina", "support") });
  await page.goto(`${paraaf.origin}/settings/account`);
  await button(page, "Inloggen met Example ID").click();
  await expect(page.getByText("Je bent ingelogd als nina@example.com.")).toBeVisible();
  await expect(page.getByText("je hebt geen wachtwoord in Paraaf")).toBeVisible();
});

test("when a session ends, the provider gets a new tab and what was typed stays in this one", async ({ page }) => {
  await openAs(page, paraaf.omar, "/settings/account");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("typed before the end");
  await page.context().clearCookies();
  await button(page, "Change the password").click();

  provider.expectVisitor({ claims: claimsOf("omar", "support") });
  const opened = page.context().waitForEvent("page");
  await button(page, "Sign in with Example ID").click();
  await expect((await opened).getByText("You are signed in as omar@example.com.")).toBeVisible();
  // A headless tab is never hidden, so it must be told that the person is back.
  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    await expect(page.getByLabel("New password")).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expect(page.getByLabel("New password")).toHaveValue("typed before the end");
});

test("a person changes their password", async ({ page }) => {
  await openAs(page, paraaf.olga, "/settings/account");
  await page.getByLabel("Current password").fill("a guess");
  await page.getByLabel("New password").fill("another passphrase");
  await button(page, "Change the password").click();
  await expect(page.getByText("This is not your current password.")).toBeVisible();

  await page.getByLabel("Current password").fill(PASSWORD);
  await button(page, "Change the password").click();
  await expect(page.getByText("Your password is changed")).toBeVisible();
  await expect(page.getByLabel("New password")).toHaveValue("");
  expect((await postSignIn(paraaf.origin, "olga@example.com", "another passphrase")).status).toBe(200);
});
