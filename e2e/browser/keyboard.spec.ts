import { expect, type Page } from "@playwright/test";
import { GUESS, guessedPayment, payment, SUPPLIER } from "../support/shop";
import { button, expectOpen, openAs, queueRows, slotOn, test, withShop } from "./console";

const shop = withShop();

const DECIDE = "ControlOrMeta+Enter";
const checked = (amount = 80) => payment({ tool: "pay_with_check", amount });

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test("ten mixed cases are cleared by keyboard alone", async ({ page }) => {
  const anyAccount = { type: "object", properties: { account: { type: "string" }, amount: { type: "number" } } };
  await shop.addTools({
    name: "pay_abroad",
    description: "[required] The payee is known\n[confirm] It is final",
    inputSchema: anyAccount,
  });
  const type = (text: string) => page.keyboard.type(text);
  const withMemo = payment({ arguments: { account: SUPPLIER, amount: 80, memo: "made up" } });
  const cases: [object, () => Promise<unknown>, object][] = [
    [guessedPayment(), () => press(page, "n").then(() => type(SUPPLIER)), { arguments: { account: SUPPLIER } }],
    [checked(), () => press(page, "n"), { arguments: { amount: 80 } }],
    [guessedPayment(), () => press(page, "n", "Alt+g"), { arguments: { account: GUESS } }],
    [withMemo, () => press(page, "n", "Alt+o"), { arguments: expect.not.objectContaining({ memo: "made up" }) }],
    [payment({ intent: { action: "Transfer" } }), () => press(page, "n", "Space"), { notBefore: null }],
    [
      checked(),
      () => press(page, "n", "e", "ControlOrMeta+a").then(() => type("75.5")),
      { arguments: { amount: 75.5 } },
    ],
    [
      guessedPayment({ arguments: {} }),
      () => press(page, "n").then(() => type(`${SUPPLIER}\n12`)),
      { arguments: { account: SUPPLIER, amount: 12 } },
    ],
    [
      payment({ tool: "pay_abroad" }),
      async () => {
        await press(page, "n", "Space");
        await expect(button(page, "Save 1 answer")).toBeEnabled();
        await press(page, DECIDE);
        await expect(button(page, "Approve and release: Pay abroad")).toBeEnabled();
        await press(page, "n");
      },
      { judgement: 3 },
    ],
    [
      guessedPayment({ tool: "pay_with_check" }),
      async () => {
        await expect(button(page, "Approve: Amount")).toBeEnabled();
        await press(page, "n", "Enter", DECIDE);
        await expect(slotOn(page, "/amount")).toContainText("Approved by olga@example.com");
        await press(page, "n", "Alt+g");
      },
      { judgement: 3 },
    ],
    [
      payment({ intent: { timing: "right now" } }),
      () => press(page, "n", "1"),
      {
        slots: expect.arrayContaining([
          expect.objectContaining({ id: "intent:action", value: payment().messages[0].content }),
        ]),
      },
    ],
  ];
  const executions = [];
  for (const [call] of cases) executions.push(await shop.submit(call));
  const unwanted = await shop.submit(guessedPayment());

  await openAs(page, shop.olga, "/");
  await expect(page).toHaveTitle("(11) Queue · Paraaf");
  await expect(queueRows(page)).toHaveCount(11);
  await press(page, "?");
  await expect(page.getByRole("dialog")).toContainText("Next or previous case");
  await press(page, "Escape", "j");
  for (const [index, [, work]] of cases.entries()) {
    await expectOpen(page, executions[index]);
    await work();
    await expect(page.getByRole("button", { name: /and release/ })).toBeEnabled();
    await press(page, DECIDE);
  }
  await expectOpen(page, unwanted);
  await press(page, "r");
  await type("Nobody asked for this\n");
  await expect(page.getByText("Nothing waits for you.")).toBeVisible();

  for (const [index, [, , expected]] of cases.entries()) {
    expect(await shop.read(executions[index])).toMatchObject({ status: "cleared", ...expected });
  }
  expect(await shop.read(unwanted)).toMatchObject({ rejection: { reason: "Nobody asked for this" } });
});

test("a held or repeated key, typed letters and a double click approve nothing more", async ({ page }) => {
  const [first, second, third] = [
    await shop.submit(checked(1)),
    await shop.submit(checked(2)),
    await shop.submit(checked(3)),
  ];
  const reviews: string[] = [];
  page.on("request", (request) => request.url().endsWith("/reviews") && reviews.push(request.url()));
  await openAs(page, shop.olga, first.url);
  await expect(queueRows(page)).toHaveCount(3);
  await expect(button(page, /and release/)).toBeEnabled();
  await press(page, "n");
  await page.keyboard.down("Control");
  await page.keyboard.down("Enter");
  await expectOpen(page, second);

  await expect(button(page, /and release/)).toBeEnabled();

  // Still held, and now over the slot and over its button.
  for (const target of [slotOn(page, "/amount"), button(page, /and release/)]) {
    await target.focus();
    await page.keyboard.down("Enter");
  }
  await page.keyboard.up("Control");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.getByRole("region", { name: "Form" }).focus();
  await press(page, DECIDE, DECIDE, "n", "a", "y", "Enter", "Enter");

  await button(page, /and release/).click();
  await expectOpen(page, third);
  await expect(button(page, /and release/)).toBeEnabled();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await press(page, "h");
  await expect(page.getByText("agent submitted the call")).toBeVisible();
  expect(reviews).toEqual([first, second].map(({ id }) => `${shop.origin}/api/v1/executions/${id}/reviews`));
});

test("arrivals leave the selection and the typing alone, and several cases are rejected at once", async ({ page }) => {
  const [first, second] = [await shop.submit(guessedPayment()), await shop.submit(guessedPayment())];
  await openAs(page, shop.olga, second.url);
  await page.getByRole("textbox").fill("NL");
  const third = await shop.submit(guessedPayment());
  await expect(queueRows(page)).toHaveCount(3);
  await expect(page).toHaveURL(second.url);
  await expect(page.getByRole("textbox")).toBeFocused();

  await press(page, "Escape", "x", "k");
  await expectOpen(page, first);
  await press(page, "x", "j");
  await expect(page.getByRole("textbox")).toHaveValue("NL");
  await press(page, "r");
  await shop.agent.post(`/executions/${first.id}/cancel`);
  await button(page, "A value is wrong").click();

  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/1 call was not rejected; 1 was.*cancelled/);
  const statuses = await Promise.all([first, second, third].map(async (each) => (await shop.read(each)).status));
  expect(statuses).toEqual(["cancelled", "rejected", "pending"]);
});
