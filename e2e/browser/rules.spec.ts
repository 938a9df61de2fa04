import { expect, type Page } from "@playwright/test";
import { bodyOf } from "../support/caller";
import { payment } from "../support/shop";
import { button, openAs, test, withShop } from "./console";

const shop = withShop();

const SOURCE = "rules:\n  - { id: short, expires: 4h }\n  # Payments\n  - { id: memo, tool: pay_*, waive: /memo }\n";
const save = async (source: string) => bodyOf(await shop.admin.put("/rules", source));
const inForce = async () => bodyOf(await shop.admin.get("/rules"));
const editorOn = (page: Page) => page.getByRole("textbox", { name: "Rules document" });

async function append(page: Page, text: string) {
  await editorOn(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

test("by keyboard: an error is marked on its line, mended, tried and saved", async ({ page }) => {
  const { version } = await save(SOURCE);
  const execution = await shop.submit(payment({ amount: 4000 }));
  await openAs(page, shop.admin, "/rules");
  await append(page, '  - { id: large, when: "args.amount > 1000", confrim: call }');
  await expect(page.getByRole("list", { name: "Errors and warnings" })).toContainText(/Line 5.*confirm/);
  await expect(page.locator(".cm-line").nth(4).locator(".cm-lintRange-error")).toHaveText("confrim");

  // Saving with an error goes to the error.
  await page.keyboard.press("ControlOrMeta+s");
  for (let letter = 0; letter < "confrim".length; letter += 1) await page.keyboard.press("Delete");
  await page.keyboard.type("confirm");
  await expect(page.getByText("3 rules")).toBeVisible();
  await page.keyboard.press("Shift+Tab");
  await expect(button(page, "Try and save…")).toBeFocused();
  await page.keyboard.press("Enter");

  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("1 open call will wait for a person");
  await expect(dialog.getByRole("link")).toHaveAttribute("href", `/executions/${execution.id}`);
  await expect(dialog.locator("ins")).toContainText("id: large");
  expect((await inForce()).version).toBe(version);
  await button(page, `Save as version ${version + 1}`).press("Enter");
  await expect(page.getByRole("row", { name: /In force/ })).toContainText(/Added large.*admin@example.com/);
  await expect(dialog).toBeHidden();
  expect((await shop.read(execution)).unconfirmed).toEqual(["confirm:large"]);
});

test("a starter rule asks for its name, and a roll-back takes it out again", async ({ page }) => {
  const { version } = await save(SOURCE);
  await openAs(page, shop.admin, "/rules");
  await expect(editorOn(page)).toBeVisible();
  await page.getByRole("button", { name: /A payment threshold/ }).click();
  await expect(page.getByText("Replace TOOL_NAME")).toBeVisible();
  await page.keyboard.type("pay_supplier");
  await page.keyboard.press("ControlOrMeta+s");
  await button(page, `Save as version ${version + 1}`).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await inForce()).source).toContain("id: large-payment, tool: pay_supplier,");

  await button(page, `Version ${version}`).click();
  await button(page, "Roll back to this version…").click();
  await expect(page.getByRole("dialog").locator("del")).toContainText("large-payment");
  await button(page, `Save as version ${version + 2}`).click();
  await expect(page.getByRole("row", { name: /In force/ })).toContainText(`The same as version ${version}`);
  await expect(editorOn(page)).not.toContainText("large-payment");
});

test("a colleague's newer version is not overwritten, and both edits are kept", async ({ page }) => {
  await save(SOURCE);
  await openAs(page, shop.admin, "/rules");
  const mine = "  - { id: mine, tool: find_*, pass: true }\n";
  await append(page, mine);
  await button(page, "Try and save…").click();
  const theirs = await save(SOURCE.replace("4h", "8h"));
  await button(page, `Save as version ${theirs.version}`).click();
  await expect(page.getByRole("dialog")).toContainText("Saving would undo their changes");
  expect(await inForce()).toEqual(theirs);

  await button(page, "Cancel").click();
  await button(page, `Apply my changes to version ${theirs.version}`).click();
  await button(page, "Try and save…").click();
  await button(page, `Save as version ${theirs.version + 1}`).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await inForce()).source).toBe(theirs.source + mine);
});

test("a rule that nobody could approve is warned of, also on saving", async ({ page }) => {
  await save(SOURCE);
  await openAs(page, shop.admin, "/rules");
  await append(page, "  - { id: two, confirm: call, by: finanse, approvals: 2 }\n");
  const warning = /Line 5.*2 people from the group “finanse”, in which nobody can approve/;
  await expect(page.getByRole("list", { name: "Errors and warnings" })).toContainText(warning);
  await button(page, "Try and save…").click();
  await expect(page.getByRole("dialog")).toContainText(warning);
});

test("discarding a draft first shows what would be lost", async ({ page }) => {
  await save(SOURCE);
  await openAs(page, shop.admin, "/rules");
  await append(page, "  - { id: mine, tool: find_*, pass: true }\n");
  await button(page, "Discard…").click();
  await expect(page.getByRole("dialog").locator("ins")).toContainText("id: mine");
  await page.keyboard.press("Escape");
  await expect(editorOn(page)).toContainText("id: mine");
  await button(page, "Discard…").click();
  await button(page, "Discard the changes").click();
  await expect(editorOn(page)).not.toContainText("id: mine");
});

test("an auditor reads the rules and their versions, and can change nothing", async ({ page }) => {
  const { version } = await save(SOURCE);
  await save("rules: []");
  await openAs(page, shop.audrey, "/rules");
  await editorOn(page).press("x");
  await expect(editorOn(page)).toHaveText("rules: []");
  await expect(page.getByRole("button", { name: /save|threshold/i })).toHaveCount(0);
  await page.goto(`${shop.origin}/rules?version=${version}`);
  await expect(page.getByRole("dialog")).toContainText("id: memo");
  await expect(page.getByRole("button", { name: /Roll back/ })).toHaveCount(0);
});

test("suggested rules go into the editor, and every save can be rolled back to version 0", async ({ page }) => {
  const { version } = await save(SOURCE);
  await shop.submit(payment({ intent: undefined, shadow: true }));
  await openAs(page, shop.admin, "/rules");
  await page.getByRole("button", { name: /Suggest rules/ }).click();
  await expect(page.getByRole("checkbox", { name: /quoted no intent in 1 of.*Would clear 1/ })).toBeChecked();
  await page.getByRole("button", { name: /to the editor/ }).click();
  await expect(editorOn(page)).toContainText(/id: memo.*# The agent quoted no intent.*intent: lookup/);
  expect((await inForce()).version).toBe(version);

  await button(page, "Version 0").click();
  await button(page, "Roll back to this version…").click();
  await button(page, `Save as version ${version + 1}`).click();
  await expect(page.getByRole("row", { name: /In force/ })).toContainText("The same as version 0");
});

test("a call that breaks a rule shows what is used of a limit, and what a condition read", async ({ page }) => {
  await save(`rules:
  - { id: daily, tool: pay_*, limit: { sum: /amount, max: 200, per: [user], within: 24h } }
  - { id: small, tool: pay_*, require: "args.amount < 155" }`);
  const first = await shop.submit(payment({ amount: 150, user: "anna" }));
  bodyOf(await shop.agent.post(`/executions/${first.id}/claim`));
  const second = await shop.submit(payment({ amount: 160, user: "anna" }));
  await openAs(page, shop.admin, `/executions/${second.id}`);
  await expect(page.getByText("150 of 200 used within 24h. This call adds 160.")).toBeVisible();
  const calls = page.getByRole("list", { name: "Calls that used it" });
  await expect(calls.getByRole("link")).toHaveAttribute("href", `/executions/${first.id}`);
  await expect(page.getByText("The rule read").locator("..")).toContainText("args.amount160");
});
