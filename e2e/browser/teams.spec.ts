import { expect } from "@playwright/test";
import { bodyOf } from "../support/caller";
import { startHttpReceiver } from "../support/receivers";
import { payment, user } from "../support/shop";
import { expectAccessible } from "./axe";
import { button, openAs, slotOn, test, withShop } from "./console";

const shop = withShop();
const setRules = async (...rules: object[]) => bodyOf(await shop.admin.put("/rules", { rules }));

test("a secret is masked, typed unseen, and revealed on record", async ({ page }) => {
  const properties = { old: { type: "string", writeOnly: true, description: "[confirm]" }, next: { type: "string" } };
  await shop.addTools({ name: "change_password", inputSchema: { type: "object", properties, required: ["next"] } });
  await setRules({ id: "next", secret: "/next" });
  const call = await shop.submit({
    tool: "change_password",
    arguments: { old: "heron-7731" },
    messages: [user("Change my password right now. It is heron-7731 at the moment.")],
    intent: { action: "Change my password", timing: "right now" },
  });
  await openAs(page, shop.olga, call.url);
  await slotOn(page, "/old").getByRole("heading").click();
  await expect(page.locator("mark").last()).toHaveText("•".repeat(10));
  await expect(page.locator("body")).not.toContainText("heron");

  await button(page, "Reveal Old").click();
  await expect(slotOn(page, "/old")).toContainText("heron-7731");
  const answer = slotOn(page, "/next").locator("input[type=password]");
  await answer.fill("lark-2208");
  await expectAccessible(page);
  await button(page, /^Save/).click();
  await expect(answer).toHaveCount(0);
  await expect(page.locator("body")).not.toContainText(/heron|lark/);
  await button(page, "History").click();
  await expect(page.getByText("olga@example.com revealed a secret")).toBeVisible();

  // Both are masked, and yet the change must be seen before it is approved.
  const revision = { arguments: { old: "heron-7732" }, messages: [user("It is heron-7732.")] };
  bodyOf(await shop.agent.post(`/executions/${call.id}/revisions`, revision));
  await expect(slotOn(page, "/old").getByRole("button", { name: /^Approve/ })).toBeDisabled();
});

test("the form lets the second group approve once the wait is over", async ({ page }) => {
  const large = (after: string) => ({ id: "large", confirm: "call", by: "board", escalate: { after, to: "finance" } });
  await setRules(large("1h"));
  const call = await shop.submit(payment());
  await openAs(page, shop.omar, call.url);
  const slot = slotOn(page, "confirm:large");
  await expect(slot).toContainText("Only a member of board can approve this.");
  await expect(slot).toContainText(/From .*, the group finance may approve too/);

  await setRules(large("1s"));
  await expect(slot).toContainText("Escalated", { timeout: 15_000 });
  await expect(slot.getByRole("button", { name: /^Approve/ })).toBeVisible({ timeout: 15_000 });
  await slot.getByRole("button", { name: /^Approve/ }).click();
  await expect.poll(async () => (await shop.read(call)).status).toBe("cleared");
});

test("an admin names a channel and limits it", async ({ page }) => {
  const receiver = await startHttpReceiver();
  await openAs(page, shop.admin, "/settings/notifications");
  await button(page, "Add webhook").click();
  await page.getByLabel("Address").fill(receiver.url);
  await page.getByLabel("Format").selectOption("slack");
  await page.getByLabel("Name").fill("#finance");
  await page.getByRole("checkbox", { name: "finance" }).check();
  await page.getByLabel("Name").press("Enter");
  await expect(page.getByText("Teams: finance")).toBeVisible();

  await button(page, "Name and limit #finance").click();
  await page.getByLabel("Name", { exact: true }).fill("#money");
  await page.getByRole("checkbox", { name: "agent" }).check();
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.getByText("Teams: finance · Agents: agent")).toBeVisible();
  await expect(page.getByText("#money")).toBeVisible();
  receiver.close();
});
