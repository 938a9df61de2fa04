// A slip of the hand, or of the network, must decide nothing and lose nothing.
import { expect } from "@playwright/test";
import { bodyOf } from "../support/caller";
import { guessedPayment, payment, SUPPLIER } from "../support/shop";
import { button, expectOpen, openAs, queueRows, slotOn, test, withShop } from "./console";

const shop = withShop();

const DECIDE = "ControlOrMeta+Enter";

test("no key decides a case that has only just appeared, or saves what was half typed on an earlier visit", async ({
  page,
}) => {
  const [first, second] = [await shop.submit(guessedPayment()), await shop.submit(guessedPayment())];
  const third = await shop.submit(payment({ tool: "pay_with_check" }));
  await openAs(page, shop.olga, second.url);
  await page.getByRole("textbox").fill("NL02RAB");
  await queueRows(page).first().getByRole("link").click();
  await expectOpen(page, first);
  await page.getByRole("textbox").fill(SUPPLIER);
  await expect(button(page, /and release/)).toBeEnabled();
  await page.keyboard.press(DECIDE);
  await expectOpen(page, second);
  await page.keyboard.press(DECIDE);
  await expect(page.getByText("You typed this earlier")).toBeVisible();
  await expect(button(page, /and release/)).toBeDisabled();
  await page.keyboard.press("n");
  await expect(button(page, /and release/)).toBeEnabled();

  // With the page's clock at rest, the next case stays as new as when it appeared.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1_000);
  await page.keyboard.press("Escape");
  await page.keyboard.press("j");
  await expect(slotOn(page, "/amount").getByRole("button", { name: /and release/ })).toBeDisabled();
  await page.keyboard.press("n");
  await page.keyboard.press(DECIDE);
  await page.clock.resume();
  await expect(button(page, /and release/)).toBeEnabled();
  expect([(await shop.read(second)).judgement, (await shop.read(third)).judgement]).toEqual([1, 1]);
});

test("R is about the open case, and its dialog keeps the reason and the note", async ({ page }) => {
  const ticked = await shop.submit(guessedPayment({ user: "anna@example.com" }));
  const opened = await shop.submit(guessedPayment({ user: "ben@example.com" }));
  await openAs(page, shop.olga, ticked.url);
  await expect(queueRows(page)).toHaveCount(2);
  await page.keyboard.type("xj");
  await expectOpen(page, opened);
  await button(page, "Reject 1 selected").click();
  await expect(page.getByRole("dialog")).toContainText(/Reject the selected call.*anna@example.com/);
  await page.keyboard.press("Escape");

  await button(page, "Add a note").click();
  await page.keyboard.type("I rang Ben");
  await page.getByRole("region", { name: "Form" }).press("r");
  await page.getByLabel("Reason").fill("Not his bakery");
  await page.keyboard.press("Escape");
  await page.keyboard.press("r");
  await expect(page.getByRole("dialog")).toContainText(/Reject: Pay supplier.*ben@example.com.*I rang Ben/);
  await page.keyboard.press("Enter");
  await expectOpen(page, ticked);

  expect((await shop.read(ticked)).status).toBe("pending");
  expect((await shop.read(opened)).rejection.reason).toBe("Not his bakery");
  const { events } = bodyOf(await shop.admin.get(`/executions/${opened.id}/history`));
  expect(events.at(-1).comment).toBe("Not his bakery\nI rang Ben");
});

test("Esc in the outcome dialog keeps what was typed", async ({ page }) => {
  const claimed = await shop.submit(payment());
  bodyOf(await shop.agent.post(`/executions/${claimed.id}/claim`));
  await openAs(page, shop.olga, claimed.url);
  await button(page, "Record the outcome").click();
  await page.getByLabel("How you know").fill("It is on the statement");
  await page.keyboard.press("Escape");
  await button(page, "Record the outcome").click();
  await expect(page.getByLabel("How you know")).toHaveValue("It is on the statement");
});

test("an answer or a rejection whose reply is lost is shown as stored", async ({ page }) => {
  await page.route(/\/(reviews|reject)$/, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await openAs(page, shop.olga, (await shop.submit(guessedPayment())).url);
  await page.getByRole("textbox").fill(SUPPLIER);
  await button(page, /and release/).click();
  await expect(page.getByText("Released: Pay supplier")).toBeVisible();
  await expect(page.getByText("Cleared. The agent may run it once")).toBeVisible();
  await expect(page.getByText("it was not sent")).toHaveCount(0);

  await button(page, "Reject").click();
  await button(page, "A value is wrong").click();
  await expect(page.getByText("Rejected: Pay supplier")).toBeVisible();
  await expect(page.getByText("it was not sent")).toHaveCount(0);
});

test("no button moves between press and release", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  const properties = { count: { type: "integer" }, name: { type: "string" } };
  await shop.addTools({ name: "name_it", inputSchema: { type: "object", properties } });
  for (const length of [25, 31, 37]) {
    const execution = await shop.submit(
      payment({ tool: "name_it", arguments: { count: 3, name: "x".repeat(length) } }),
    );
    await openAs(page, shop.olga, execution.url);
    // Leaving this input brings its fault into view, above the button.
    await slotOn(page, "/count").getByRole("textbox").fill("three");
    const takeOver = slotOn(page, "/name").getByRole("button", { name: "Take it over" });
    await takeOver.hover();
    const before = await takeOver.boundingBox();
    await page.mouse.down();
    expect(await takeOver.boundingBox()).toEqual(before);
    await page.mouse.up();
    await expect(slotOn(page, "/name")).toContainText("taken over in your name");
    await slotOn(page, "/name").getByRole("button", { name: "Undo" }).click();
    await slotOn(page, "/count").getByRole("textbox").clear();
  }
});

test("the answer that finished a case can still become a preset while the next is open", async ({ page }) => {
  const call = guessedPayment({ user: "cleo@example.com" });
  const [answered, next] = [await shop.submit(call), await shop.submit(guessedPayment())];
  await openAs(page, shop.olga, answered.url);
  await expect(queueRows(page)).toHaveCount(2);
  await page.getByRole("textbox").fill(SUPPLIER);
  await button(page, /and release/).click();
  await expectOpen(page, next);
  await button(page, "Save as a preset").click();
  await button(page, "Save the preset").click();
  await expect(page.getByText("Saved as a preset")).toBeVisible();
  expect((await shop.submit(call)).arguments.account).toBe(SUPPLIER);
});
