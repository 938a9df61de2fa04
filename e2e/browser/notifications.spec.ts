import { expect } from "@playwright/test";
import { Webhook } from "standardwebhooks";
import { SMTP_LOGIN, startHttpReceiver, startSmtpReceiver } from "../support/receivers";
import { guessedPayment, GUESS } from "../support/shop";
import { expectAccessible } from "./axe";
import { openAs, test, withShop } from "./console";

const shop = withShop();

test("an admin adds a webhook, tests it with its secret, and removes it", async ({ page }) => {
  const receiver = await startHttpReceiver();
  await openAs(page, shop.admin, "/settings/notifications");
  await page.getByRole("button", { name: "Add webhook" }).click();
  await page.getByLabel("Address").fill(receiver.url);
  await page.getByLabel("Address").press("Enter");
  const secret = await page.getByText(/^whsec_/).innerText();
  await page.getByRole("button", { name: "Done" }).click();

  await page.getByRole("button", { name: /^Send test/ }).click();
  await expect(page.getByRole("row", { name: /Delivered.*Test/ })).toBeVisible({ timeout: 20_000 });
  const { body, headers } = receiver.received[0]!;
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: "test" });

  await page.getByRole("button", { name: /^Remove http/ }).click();
  await page.getByRole("button", { name: "Remove channel" }).click();
  await expect(page.getByText("Nobody is notified yet")).toBeVisible();
  receiver.close();
});

test("an admin sets up mail, and following a mail's link only opens the form", async ({ page }) => {
  const smtp = await startSmtpReceiver();
  await openAs(page, shop.admin, "/settings/notifications");
  await page.getByRole("button", { name: "Set up mail" }).click();
  await page.getByLabel("SMTP host").fill(smtp.settings.host);
  await page.getByLabel("Port", { exact: true }).fill(`${smtp.settings.port}`);
  await page.getByLabel("Encryption").selectOption("none");
  await page.getByLabel("Sender's address").fill(smtp.settings.from);
  await page.getByLabel("Username").fill(SMTP_LOGIN.username);
  await page.getByLabel("Password").fill(SMTP_LOGIN.password);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("button", { name: "Change" })).toBeVisible();

  const held = await shop.submit(guessedPayment());
  await expect(page.getByRole("row", { name: /Delivered.*olga@example.com/ })).toBeVisible({ timeout: 20_000 });
  await expectAccessible(page);
  await openAs(page, shop.olga, /http\S+/.exec(smtp.mails[0]!.raw)![0]);
  await expect(page.getByText(GUESS).first()).toBeVisible();
  expect(await shop.read(held)).toEqual(held);
  smtp.close();
});
