import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { refund, REFUND_RULES, setUpRefunds, signedRefund } from "../support/refunds";
import { guessedPayment } from "../support/shop";
import { button, openAs, signInAs, test } from "./console";

let paraaf: Paraaf<"agent", "ada" | "ben" | "audrey">;
const submit = async (body: object) => bodyOf(await paraaf.agent.post("/executions", body), 201);

test.beforeAll(async () => {
  paraaf = await startParaaf({
    pages: true,
    keys: { agent: "agent" },
    people: { ada: ["operator", "finance"], ben: ["operator", "finance"], audrey: ["auditor"] },
  });
  await setUpRefunds(paraaf.admin);
  await signedRefund(paraaf.agent, [paraaf.ada, paraaf.ben], "A-1001");
  await submit(refund("A-1002", 90_000));
  await Promise.all(Array.from({ length: 58 }, (_, index) => submit(refund(`B-${index}`, 20))));
  bodyOf(await paraaf.admin.put("/rules", REFUND_RULES.replace("Two people sign", "Finance signs")));
});
test.afterAll(() => paraaf.stop());

test("an auditor finds a refund by its order number, and reads the rule, its version and both approvers", async ({
  page,
}) => {
  await page.goto(paraaf.origin);
  await signInAs(page, "audrey@example.com");
  await page.getByRole("link", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("a-1001");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/search\?q=a-1001$/);
  await expect(page.getByText("1 call", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: "refund_order" }).click();

  await expect(page.getByRole("heading", { name: "Why was this queued?" })).toBeVisible();
  await expect(page.locator("[data-hold]")).toContainText("the rule “large-refund”, in version 1 of the rules");
  await expect(page.locator('[data-rule="large-refund"]')).toContainText("because: Two people sign above 500");
  await expect(page.getByRole("table", { name: "Who signed what" }).locator("tbody tr")).toContainText([
    "ada@example.com",
    "ben@example.com",
  ]);
  await expect(page.getByRole("table", { name: "What ran" })).toContainText("A-1001");
  await expect(page.getByText("All 3 judgements come out the same")).toBeVisible();

  // On paper nothing scrolls, so the page itself must be as long as its content.
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("navigation")).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeGreaterThan(1200);

  await page.emulateMedia({ media: "screen" });
  await page.getByRole("link", { name: "Read all of version 1" }).click();
  await expect(page.getByRole("dialog")).toContainText("id: no-fortune");
});

test("a search lives in the address, goes on to its end, and exports what it shows", async ({ page }) => {
  await openAs(page, paraaf.audrey, "/search?tool=refund_order");
  await button(page, "Load more").click();
  await expect(page.getByText("60 calls", { exact: true })).toBeVisible();

  await page.getByRole("combobox", { name: "Status" }).selectOption("blocked");
  await expect(page).toHaveURL(/status=blocked/);
  await expect(page.getByRole("table")).toContainText("Forbidden (no-fortune)");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Export CSV").click()]);
  const [, ...rows] = readFileSync(await download.path(), "utf8")
    .trimEnd()
    .split("\r\n");
  expect(rows).toEqual([expect.stringContaining("A-1002")]);

  await page.goBack();
  await expect(page.getByRole("combobox", { name: "Status" })).toHaveValue("");
});

test("the report gives the share with no person, as a chart and as a table, and leads to the calls", async ({
  page,
}) => {
  await openAs(page, paraaf.audrey, "/reports");
  await expect(page.getByText("97%", { exact: true })).toBeVisible();
  await expect(page.locator(".recharts-bar-rectangle path").first()).toBeVisible();
  await button(page, "Table: Top reasons").click();
  await expect(page.getByRole("table", { name: "Top reasons" })).toContainText("Needs approval1");
  await page.getByRole("table", { name: "By rule" }).getByRole("link", { name: "no-fortune" }).click();
  await expect(page.getByRole("table", { name: "Results" })).toContainText("A-1002");
});

test("the labels that hold a call are named in one clause", async ({ page }) => {
  const { executions } = bodyOf(await paraaf.admin.post("/examples"), 201);
  await openAs(page, paraaf.audrey, `/executions/${executions[2]}/why`);
  await expect(page.getByText(/^It was held because/)).toContainText(
    /labels \[required\], \[notice\],? and \[confirm\] ask for a person\./,
  );
});

test.describe("in Dutch", () => {
  test.use({ locale: "nl-NL" });

  test("a guess is explained with the sources that came up empty, and so is its erasure", async ({ page }) => {
    const { id } = await submit(guessedPayment({ user: "kim@example.com", shadow: true }));
    await openAs(page, paraaf.audrey, `/executions/${id}/why`);
    await expect(page.locator('[data-hold="/account"]')).toContainText(
      /Er is niets gevonden in antwoorden van een persoon, .* en een eerdere toestand\./,
    );

    expect((await paraaf.cli(["audit", "erase", "--user", "kim@example.com", "--yes"])).status).toBe(0);
    await page.reload();
    await expect(page.getByRole("heading", { name: "Deze aanroep is gewist" })).toBeVisible();
    await expect(page.locator("tbody tr")).toContainText(["Iemand diende de aanroep in", "wiste de inhoud"]);
    await expect(page.locator("main")).not.toContainText("kim@example.com");
  });
});
