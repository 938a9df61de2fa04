import { expect, type Page } from "@playwright/test";
import { bodyOf } from "../support/caller";
import { expectAccessible } from "./axe";
import { button, openAs, test, withShop } from "./console";

const shop = withShop();

const personNamed = async (name: string) =>
  bodyOf(await shop.admin.get("/people")).items.find(({ email }) => email === `${name}@example.com`);
const changeBehind = async (name: string, change: object) =>
  bodyOf(await shop.admin.patch(`/people/${(await personNamed(name)).id}`, change));

async function save(page: Page, action: string) {
  await button(page, action).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("an edit from a page that is out of date undoes nothing of a colleague's", async ({ page }) => {
  await openAs(page, shop.admin, "/settings/people");
  await button(page, "Edit olga@example.com").click();
  await page.getByRole("checkbox", { name: "finance" }).check();
  await changeBehind("olga", { disabled: true, role: "auditor", join: ["legal"] });
  await expectAccessible(page);
  await save(page, "Save");
  expect(await personNamed("olga")).toMatchObject({ disabled: true, role: "auditor", groups: ["finance", "legal"] });

  await page.getByRole("link", { name: "Groups" }).click();
  await expect(page.getByRole("row", { name: /^finance/ })).toContainText("olga@example.com Disabled");
  await button(page, "Edit finance").click();
  await page.getByRole("checkbox", { name: "omar@example.com" }).uncheck();
  await changeBehind("audrey", { join: ["finance"] });
  await changeBehind("omar", { join: ["risk"] });
  await save(page, "Save the group");
  expect((await personNamed("audrey")).groups).toEqual(["finance"]);
  expect((await personNamed("omar")).groups).toEqual(["risk"]);
});

test("a refusal stands once, at its field, with no pointer", async ({ page }) => {
  await openAs(page, shop.admin, "/settings/groups");
  await button(page, "Add a group").click();
  await page.getByRole("checkbox", { name: "admin@example.com" }).check();
  for (const [name, fault] of [
    ["customer support, Finance", "Use 1 to 64 letters"],
    ["Finance", "There is already a group finance"],
  ] as const) {
    await page.getByLabel("Name").fill(name);
    await button(page, "Save the group").click();
    await expect(page.getByLabel("Name")).toHaveAccessibleDescription(new RegExp(fault));
    await expect(page.getByText(fault).filter({ visible: true })).toHaveCount(1);
    await expect(page.getByRole("dialog")).not.toContainText("/join");
  }
});

test("a double click or a double press makes one key, which stays in view", async ({ page }) => {
  await openAs(page, shop.admin, "/settings/keys");
  const presses = {
    clicked: () => page.getByRole("dialog").getByRole("button", { name: "Create a key" }).dblclick({ delay: 60 }),
    pressed: () =>
      page.locator("dialog form").evaluate((form: HTMLFormElement) => [form.requestSubmit(), form.requestSubmit()]),
  };
  for (const [name, pressTwice] of Object.entries(presses)) {
    await button(page, "Create a key").click();
    await page.getByLabel("Name").fill(name);
    await pressTwice();
    await expect(page.getByRole("dialog").locator("code")).toContainText("prf_");
    await save(page, "Done");
    expect(bodyOf(await shop.admin.get("/keys")).items.filter((key) => key.name === name)).toHaveLength(1);
  }
});

test("a second file brings its own provider, and its preview shows what differs and stays true", async ({ page }) => {
  const limited = (maximum: number) => ({
    name: "top_up",
    inputSchema: { properties: { amount: { maximum } }, type: "object" },
  });
  const choose = (name: string, tools: object[]) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(tools)) });
  await shop.addTools(limited(50));
  await openAs(page, shop.admin, "/catalogue");
  await button(page, "Import tools").click();
  await choose("shop.json", []);
  await expect(page.getByLabel("Provider", { exact: true })).toHaveValue("shop");
  await choose("extra.json", [limited(5000)]);
  await expect(page.getByLabel("Provider", { exact: true })).toHaveValue("extra");
  await button(page, "See what changes").click();
  await expect(page.getByRole("dialog").locator("ins")).toContainText("5000");

  await shop.addTools(limited(50), { ...limited(1), name: "added_meanwhile" });
  await button(page, "Import").click();
  await expect(page.getByRole("dialog")).toContainText(
    /would be removed.*added_meanwhile.*changed after you opened it/s,
  );
  await save(page, "Import, and remove 1 tool");

  const toast = page.getByText("1 tool imported into extra");
  for (const width of [1280, 800, 375]) {
    await page.setViewportSize({ width, height: 700 });
    const navigation = (await page.getByRole("banner").boundingBox())!;
    expect((await toast.boundingBox())!.y).toBeGreaterThan(navigation.y + 3 * navigation.height);
  }
});

test("an edit of a channel is refused only if a colleague has changed the same field", async ({ page }) => {
  const hook = { url: "http://127.0.0.1:9/", events: ["execution.expired"], name: "desk", teams: ["finance"] };
  const { id } = bodyOf(await shop.admin.post("/webhooks", hook), 201);
  await openAs(page, shop.admin, "/settings/notifications");
  await button(page, "Name and limit desk").click();
  bodyOf(await shop.admin.patch(`/webhooks/${id}`, { teams: ["risk"] }));
  await page.getByRole("checkbox", { name: "finance" }).uncheck();
  await button(page, "Save").click();
  await expect(page.getByText("This changed after you opened it")).toBeVisible();

  await page.getByRole("checkbox", { name: "finance" }).check();
  await page.getByLabel("Name", { exact: true }).fill("renamed");
  await save(page, "Save");
  expect(bodyOf(await shop.admin.delete(`/webhooks/${id}`))).toMatchObject({ name: "renamed", teams: ["risk"] });
});
