import { expect } from "@playwright/test";
import { bodyOf } from "../support/caller";
import { GUESS, guessedPayment, SUPPLIER } from "../support/shop";
import { button, openAs, signInAs, slotOn, test, withShop } from "./console";

const shop = withShop();

for (const [screen, viewport] of Object.entries({
  desk: { width: 1440, height: 900 },
  phone: { width: 375, height: 700 },
})) {
  test(`on a ${screen}, an operator mends an invented account and the agent runs the operator's value`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const execution = await shop.submit(guessedPayment({ tool: "pay_with_check" }));
    const polled = shop.agent.get(`/executions/${execution.id}?wait=55`);

    await page.goto(execution.url);
    await signInAs(page, "olga@example.com");
    const account = slotOn(page, "/account");
    await expect(page.getByRole("region", { name: "Why this is here" })).toContainText("2 of 5 slots are open");
    await expect(account).toContainText("Searched: User answer, Instruction, Preset, Observed, Previous state");
    await expect(account.getByRole("group", { name: "The model’s guess, unverified" })).toContainText(GUESS);
    await expect(account.getByRole("textbox")).toHaveValue("");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

    await account.getByRole("textbox").fill("not an account");
    await page.getByRole("button", { name: "Save 1 answer" }).click();
    await expect(account.getByRole("alert")).toContainText("pattern");
    await account.getByRole("textbox").fill(SUPPLIER);
    await button(page, "Add a note").click();
    await page.keyboard.type("I rang the bakery");
    await button(page, "Save 1 answer").click();
    await expect(account).toContainText("Answered by olga@example.com");

    const amount = slotOn(page, "/amount");
    await expect(amount).toContainText("€80.00");
    await amount.getByRole("button", { name: "Instruction" }).click();
    await expect(page.getByRole("region", { name: "Conversation" }).locator("mark")).toHaveText("80");
    await expect(page.getByRole("region", { name: "Conversation" }).locator("mark")).toBeInViewport();
    if (screen === "phone") await button(page, "Form").click();

    expect((await shop.read(execution)).status).toBe("pending");
    await button(page, "Approve and release: Pay with check").click();
    expect(bodyOf(await polled).status).toBe("cleared");
    const claim = bodyOf(await shop.agent.post(`/executions/${execution.id}/claim`));
    expect(claim.arguments).toEqual({ account: SUPPLIER, amount: 80 });
    bodyOf(await shop.agent.post(`/executions/${execution.id}/outcome`, { status: "succeeded" }));

    await expect(page.getByText("It ran and succeeded")).toBeVisible();
    await button(page, "History").click();
    await expect(page.getByRole("region", { name: "History" }).getByRole("listitem")).toHaveText([
      /agent submitted.*Judgement 1: Pending, 2 open/,
      new RegExp(`olga@example.com reviewed.*I rang the bakeryAnswered: Account${SUPPLIER}`),
      /olga@example.com reviewed.*Approved: Amount.*Judgement 3: Cleared/,
      /agent claimed/,
      /agent reported that it succeeded/,
    ]);
  });
}

test("taking the guess over is recorded, and the answer can become the user's preset", async ({ page }) => {
  const call = guessedPayment({ user: "anna@example.com" });
  const execution = await shop.submit(call);
  await openAs(page, shop.olga, execution.url);
  await expect(button(page, "Save answers")).toBeDisabled();
  await button(page, "Take it over").click();
  await button(page, "Save and release: Pay supplier").click();
  await expect(slotOn(page, "/account")).toContainText("The model’s guess, taken over by olga@example.com");

  await button(page, "Save as a preset").click();
  await button(page, "Save the preset").click();
  await expect(page.getByText("The preset is saved")).toBeVisible();
  expect((await shop.submit(call)).status).toBe("cleared");
  expect((await shop.submit({ ...call, user: "ben@example.com" })).status).toBe("pending");
});

test("an approval waits while a change is unsaved, and an optional value can be left out", async ({ page }) => {
  const execution = await shop.submit({
    ...guessedPayment({ tool: "pay_with_check", arguments: { account: SUPPLIER, amount: 80, memo: "rent" } }),
    messages: [{ role: "user", content: `Transfer 80 euro to ${SUPPLIER} right now, for rent.` }],
  });
  await openAs(page, shop.olga, execution.url);
  await button(page, "Change Memo").click();
  await expect(button(page, "Approve and release: Pay with check")).toBeDisabled();
  await button(page, "Leave it out").click();
  await button(page, "Save 1 answer").click();
  await expect(slotOn(page, "/memo")).toContainText("Left out by olga@example.com");
  await button(page, "Approve and release: Pay with check").click();
  await expect(page.getByText("Cleared. The agent may run it once")).toBeVisible();
  expect((await shop.read(execution)).arguments).toEqual({ account: SUPPLIER, amount: 80 });
});

test("an auditor sees the form, and no control", async ({ page }) => {
  const execution = await shop.submit(guessedPayment({ tool: "pay_with_check" }));
  await openAs(page, shop.audrey, execution.url);
  await expect(slotOn(page, "/account")).toContainText(GUESS);
  await expect(page.getByRole("main").locator("input, textarea, select")).toHaveCount(0);
  await expect(page.getByRole("button", { name: /^(Approve|Save|Reject|Change|Take)/ })).toHaveCount(0);
});
