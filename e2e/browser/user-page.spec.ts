import { expect, type Page } from "@playwright/test";
import { guard, ParaafClient } from "@/lib/sdk/index";
import { bodyOf } from "../support/caller";
import { GUESS, guessedPayment, payment, user } from "../support/shop";
import { expectAccessible } from "./axe";
import { button, openAs, test, withShop } from "./console";

const shop = withShop();
test.use({ viewport: { width: 375, height: 700 }, timezoneId: "Europe/Amsterdam" });

const text = { type: "string" };
const cancelOrder = {
  name: "cancel_order",
  title: "Cancel an order",
  inputSchema: {
    type: "object",
    required: ["order_id", "reason"],
    properties: { order_id: text, reason: { enum: ["no longer needed", "ordered by mistake"] } },
  },
};
const bookTable = {
  name: "book_table",
  inputSchema: {
    type: "object",
    required: ["day", "seats", "guests"],
    properties: {
      day: { ...text, format: "date" },
      seats: { type: "integer", minimum: 1 },
      guests: { type: "array", items: { type: "object", required: ["name"], properties: { name: text } } },
      note: text,
    },
  },
};
const ORDERS = [
  { order_id: "W-58213", name: "Electric kettle", placed: "2031-04-02", total: 59.95 },
  { order_id: "W-60177", name: "Desk lamp", placed: "2031-04-19", total: 34.95 },
];

test.beforeAll(async () => {
  await shop.addTools(cancelOrder, bookTable);
  const rules = [
    { id: "pick", tool: "cancel_order", chosen: "/order_id" },
    { id: "look", tool: ["cancel_order", "pay_supplier"], confirm: "call" },
    { id: "own", readback: true },
  ];
  bodyOf(await shop.admin.put("/rules", { rules }));
});

async function openLink(page: Page, { id }: { id: string }) {
  await page.goto(bodyOf(await shop.agent.post(`/executions/${id}/user-links`), 201).url);
}

const heading = (page: Page) => page.getByRole("heading", { level: 1 });

/** A tick box or a radio button is touched by its label. */
async function expectFitForThumbs(page: Page) {
  await expectAccessible(page);
  const small = await page.locator("main :is(a, button, input, select, textarea)").evaluateAll((controls) =>
    controls
      .map((control) => control.closest("label") ?? control)
      .filter((target) => Math.min(target.getBoundingClientRect().width, target.getBoundingClientRect().height) < 44)
      .map((target) => target.outerHTML),
  );
  expect(small).toEqual([]);
  expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(375);
  await expect(page.locator("body")).not.toContainText(/\bslots?\b|Paraaf/i, { useInnerText: true });
}

test("a customer opens the link, picks an order and approves, and the waiting agent runs it once", async ({ page }) => {
  const ran: object[] = [];
  const cancel = guard(
    { ...cancelOrder, execute: (args) => ran.push(args) },
    {
      client: new ParaafClient({ url: shop.origin, apiKey: shop.agent.key }),
      provider: "extra",
      user: "ann@example.com",
      conversation: "chat-1",
      onUserLink: ({ url }) => page.goto(url),
    },
  );
  const lookUp = { id: "1", type: "function", function: { name: "list_orders", arguments: "{}" } };
  const messages = [
    user("Cancel my order right now, please."),
    { role: "assistant", tool_calls: [lookUp] },
    { role: "tool", tool_call_id: "1", content: JSON.stringify(ORDERS) },
  ];
  const intent = { action: "Cancel my order", timing: "right now" };
  const waiting = cancel.call({ order_id: "W-58213", reason: "no longer needed", paraaf: { intent } }, { messages });

  await expect(page.getByRole("group", { name: "Which order do you mean?" })).toContainText("Placed: April 19, 2031");
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
  await expectFitForThumbs(page);
  await page.getByRole("radio", { name: "Desk lamp" }).check();
  await page.getByRole("radio", { name: "ordered by mistake" }).check();
  await button(page, "Send my answers").click();

  await expect(heading(page)).toHaveText("Is this right?");
  await expect(page.getByRole("definition").first()).toHaveText("Desk lamp (W-60177)");
  await button(page, "Yes, go ahead").click();
  await expect(page.getByText("Tick this to go ahead.")).toBeVisible();
  await expectFitForThumbs(page);
  expect(ran).toEqual([]);
  await page.getByRole("checkbox").check();
  await button(page, "Yes, go ahead").click();

  const { execution } = await waiting;
  await expect(heading(page)).toHaveText("It is done");
  await expectFitForThumbs(page);
  expect(ran).toEqual([{ order_id: "W-60177", reason: "ordered by mistake" }]);

  await openAs(page, shop.audrey, `/executions/${execution!.id}/why`);
  await expect(page.getByText("ann@example.com (end user) reviewed it").first()).toBeVisible();
});

test("the questions come in one batch, in the user's language, with inputs that fit", async ({ page }) => {
  const execution = await shop.submit({
    tool: "book_table",
    arguments: { note: "Window" },
    messages: [user("Bitte reservieren Sie einen Tisch für mich und die Gäste.")],
    intent: { action: "reservieren Sie einen Tisch" },
  });
  await openLink(page, execution);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.getByRole("radio", { name: "Jetzt" }).check();
  await page.locator("input[type=date]").fill("2031-05-09");
  await page.getByRole("textbox", { name: "Seats" }).fill("0");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Jonas");
  await expectFitForThumbs(page);
  await page.getByRole("checkbox", { name: "Das weglassen" }).check();
  await button(page, "Meine Antworten senden").click();

  await expect(page.getByRole("group", { name: "Seats" })).toContainText("muss mindestens 1 sein");
  await page.getByRole("textbox", { name: "Seats" }).fill("2");
  await button(page, "Meine Antworten senden").click();
  await expect(heading(page)).toHaveText("Es wird ausgeführt");
  expect((await shop.read(execution)).arguments).toEqual({ day: "2031-05-09", seats: 2, guests: [{ name: "Jonas" }] });
});

test("a call that changes says so and loses its tick", async ({ page }) => {
  const execution = await shop.submit(payment());
  await openLink(page, execution);
  await page.getByRole("checkbox").check();
  const revision = { arguments: { ...execution.arguments, amount: 95 }, messages: [user("Sorry, 95 euro.")] };
  bodyOf(await shop.agent.post(`/executions/${execution.id}/revisions`, revision));
  await expect(page.getByText("The details have changed.")).toBeVisible();
  await expect(page.getByRole("checkbox")).not.toBeChecked();
});

test("an amount reads as money, and the second tap of a double tap on yes is no no", async ({ page }) => {
  const execution = await shop.submit(payment({ amount: 385.5 }));
  await page.clock.setFixedTime(Date.now());
  await openLink(page, execution);
  await expect(page.getByRole("definition").last()).toHaveText("€385.50");
  await page.getByRole("checkbox").check();
  await button(page, "Yes, go ahead").click();
  await expect(heading(page)).toHaveText("It is going ahead");
  const declines: string[] = [];
  page.on("request", (request) => request.url().endsWith("/decline") && declines.push(request.url()));
  await button(page, "No, don't do this").click();
  expect((await shop.read(execution)).status).toBe("cleared");

  await page.clock.setFixedTime(Date.now() + 1_000);
  await button(page, "No, don't do this").click();
  await expect(heading(page)).toHaveText("It was called off");
  expect(declines).toHaveLength(1);
});

test("the user says no, and a link that leads nowhere says so", async ({ page }) => {
  const execution = await shop.submit(guessedPayment());
  await openLink(page, execution);
  await expect(heading(page)).toHaveText("We need to hear from you");
  expect(await page.content()).not.toContain(GUESS);
  await button(page, "No, don't do this").click();
  await expect(heading(page)).toHaveText("It was called off");
  expect((await shop.read(execution)).status).toBe("cancelled");

  await page.goto(`${shop.origin}/confirm#mistyped`);
  await expect(heading(page)).toHaveText("This link does not work");
});
