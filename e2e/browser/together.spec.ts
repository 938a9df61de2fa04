import { expect, type Browser, type Page } from "@playwright/test";
import { bodyOf, type ApiCaller } from "../support/caller";
import { GUESS, guessedPayment, payment, review, SUPPLIER, user } from "../support/shop";
import { button, openAs, queueRows, slotOn, test, withShop } from "./console";

const shop = withShop();

async function secondWindow(browser: Browser, person: ApiCaller, address: string) {
  const page = await browser.newPage();
  await openAs(page, person, address);
  return page;
}

/** Holds back the page's watch on the case, so that the next press meets a change that the page has not seen. */
const stopWatching = (page: Page) => page.route(/\/api\/v1\/executions\/[^/]+$/, () => undefined);

test("two operators answer one case: the slower is told what happened, and keeps what they typed", async ({
  page,
  browser,
}) => {
  const execution = await shop.submit(guessedPayment({ tool: "pay_with_check" }));
  await stopWatching(page);
  await openAs(page, shop.olga, execution.url);
  const omar = await secondWindow(browser, shop.omar, execution.url);
  await expect(page.getByText("omar@example.com has this open")).toBeVisible();

  await page.getByRole("textbox").fill(GUESS);
  await omar.getByRole("textbox").fill(SUPPLIER);
  await button(omar, "Save 1 answer").click();
  await expect(slotOn(omar, "/account")).toContainText("Answered by omar@example.com");
  await button(page, "Save 1 answer").dispatchEvent("click");

  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    new RegExp(`answered by omar@example.com.*${SUPPLIER}`),
  );
  await expect(page.getByRole("textbox")).toHaveValue(GUESS);
  await expect(button(page, "Save 1 answer")).toBeDisabled();
  await expect(button(page, /and release/)).toBeDisabled();

  await button(omar, "Approve and release: Pay with check").click();
  await expect(omar.getByText("Cleared. The agent may run it once")).toBeVisible();
  await button(page, "I have seen the changes").click();
  await button(page, "Save 1 answer").click();
  await expect(page.getByText("Reviewed by omar@example.com.")).toBeVisible();
  await expect(page.getByText("You had typed this").locator("..")).toContainText(GUESS);
  await expect(page.getByText("Released:")).toHaveCount(0);
  expect((await shop.read(execution)).arguments.account).toBe(SUPPLIER);
  await omar.close();
});

test("a control that did not say so never releases the call", async ({ page }) => {
  const confirmed = { description: "[confirm]" };
  await shop.addTools({
    name: "pay_both",
    inputSchema: { type: "object", properties: { account: confirmed, amount: confirmed } },
  });
  const execution = await shop.submit(payment({ tool: "pay_both" }));
  await stopWatching(page);
  await openAs(page, shop.olga, execution.url);
  await expect(button(page, "Approve: Amount")).toBeVisible();
  bodyOf(await review(shop.omar, execution, { approve: ["/account"] }));

  await button(page, "Approve: Amount").click();
  await expect(page.getByText("Nothing was stored, because this now releases the call")).toBeVisible();
  await expect(slotOn(page, "/account")).toContainText("Approved by omar@example.com");
  expect((await shop.read(execution)).status).toBe("pending");
  await button(page, "Approve and release: Pay both").click();
  await expect(page.getByText("Cleared. The agent may run it once")).toBeVisible();
});

test("a revised value shows old beside new, and its approval is void", async ({ page }) => {
  const execution = await shop.submit(guessedPayment({ tool: "pay_with_check" }));
  await openAs(page, shop.olga, execution.url);
  await button(page, "Approve: Amount").click();
  await expect(slotOn(page, "/amount")).toContainText("Approved by olga@example.com");

  const revision = { arguments: { account: GUESS, amount: 800 }, messages: [user("Make it 800 euro.")] };
  bodyOf(await shop.agent.post(`/executions/${execution.id}/revisions`, revision));
  await expect(slotOn(page, "/amount").locator("del")).toContainText("€80.00");
  await expect(slotOn(page, "/amount").locator("ins")).toContainText("€800.00");
  await expect(slotOn(page, "/amount")).not.toContainText("Approved by");
  await expect(button(page, "Approve: Amount")).toBeDisabled();
  await button(page, "History").click();
  await expect(page.getByRole("region", { name: "History" })).toContainText(/Approved: Amount€80.00 80Void since/);
});

test("changes are shown against what was last approved, on cards with a name of their own", async ({ page }) => {
  bodyOf(await shop.admin.put("/rules", { rules: [{ id: "large", when: "args.amount > 500", confirm: "call" }] }));
  const messages = [user(`Transfer 600 euro to ${SUPPLIER} right now, for rent, on Housing.`)];
  const args = { account: SUPPLIER, amount: 600 };
  const execution = await shop.submit(
    payment({ tool: "pay_with_check", arguments: { ...args, memo: "rent" }, messages }),
  );
  bodyOf(await review(shop.omar, execution, { approve: ["/amount"] }));
  for (const amount of [6000, 6001]) {
    const revision = { arguments: { ...args, amount, ledger: "Housing" }, messages: [user(`Make it ${amount} euro.`)] };
    bodyOf(await shop.agent.post(`/executions/${execution.id}/revisions`, revision));
  }

  await openAs(page, shop.olga, execution.url);
  await expect(page.getByRole("heading", { level: 3 })).toHaveText([
    "Amount",
    "The whole call (large)",
    "The changes since the review",
  ]);
  await expect(slotOn(page, "/amount").locator("del")).toContainText("€600.00");
  await expect(slotOn(page, "/memo")).toContainText("rentRemoved");
  await expect(slotOn(page, "/ledger")).toContainText("Added");
  await expect(slotOn(page, "confirm:revision")).toContainText(/€600.00.*€6,001.00.*HousingAdded.*rent.*Removed/);
  bodyOf(await shop.admin.put("/rules", { rules: [] }));
});

test("a link only opens the form, and an ended case decides nothing", async ({ page }) => {
  const execution = await shop.submit(payment({ tool: "pay_with_check" }));
  for (const headers of [{}, shop.olga.credentials]) {
    expect((await fetch(`${execution.url}?approve=1`, { headers })).status).toBe(200);
  }
  await openAs(page, shop.olga, `${execution.url}?approve=1`);
  await expect(button(page, /and release/)).toBeEnabled();
  expect(bodyOf(await shop.admin.get(`/executions/${execution.id}/history`)).events).toHaveLength(1);

  bodyOf(await shop.agent.post(`/executions/${execution.id}/cancel`));
  await expect(page.getByText("The agent cancelled this call")).toBeVisible();
  await expect(page.getByRole("button", { name: /^(Approve|Save|Reject|Change)/ })).toHaveCount(0);
  await slotOn(page, "/amount").press("ControlOrMeta+Enter");
  await page.keyboard.press("r");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the views sort out who is waited for, and a person closes a claim with no outcome", async ({ page }) => {
  const rules = [{ id: "large", when: "args.amount > 1000", confirm: "call", by: "finance" }];
  bodyOf(await shop.admin.put("/rules", { rules }));
  await shop.submit(guessedPayment());
  await shop.submit(payment({ amount: 5000 }));
  const messages = [user(`Transfer 80 euro to ${SUPPLIER} tomorrow at 9:00.`)];
  await shop.submit(payment({ messages, intent: { action: "Transfer", timing: "tomorrow at 9:00" }, timeZone: "UTC" }));
  const claimed = await shop.submit(payment());
  bodyOf(await shop.agent.post(`/executions/${claimed.id}/claim`));

  await openAs(page, shop.olga, "/");
  const expected = {
    "Waiting for the user 1": "No source holds the value",
    "Waiting for another approver 1": "Only a member of finance can approve this",
    "Scheduled 1": "Cleared, and scheduled for",
    "Claimed, but no outcome 1": "has reported no outcome",
  };
  for (const [view, text] of Object.entries(expected)) {
    await button(page, view).click();
    await queueRows(page).getByRole("link").click();
    await expect(page.getByRole("region", { name: "Form" })).toContainText(text);
  }
  await button(page, "Record the outcome").click();
  await page.getByLabel("What happened").selectOption("It failed, or never ran");
  await button(page, "Close the call").click();
  await expect(page.getByText("Every claim has an outcome.")).toBeVisible();
  expect((await shop.read(claimed)).outcome).toMatchObject({ status: "failed", by: "olga@example.com" });
});
