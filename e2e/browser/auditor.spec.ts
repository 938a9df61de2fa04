import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { readSheet } from "read-excel-file/node";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { refund, REFUND_RULES, setUpRefunds, signedRefund } from "../support/refunds";
import { guessedPayment, review } from "../support/shop";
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

test("a search lives in the address, goes on to its end, keeps its place, and exports what it shows", async ({
  page,
}) => {
  await openAs(page, paraaf.audrey, "/search?tool=refund_order");
  await button(page, "Load more").click();
  await expect(page.getByText("60 calls", { exact: true })).toBeVisible();

  const result = page.getByRole("row", { name: /A-1002/ }).getByRole("link");
  await result.scrollIntoViewIfNeeded();
  const place = await result.boundingBox();
  await result.click();
  await expect(page.getByRole("heading", { name: "Why was this blocked?" })).toBeVisible();
  await page.goBack();
  await expect(result).toBeFocused();
  expect(await result.boundingBox()).toEqual(place);

  await page.getByRole("combobox", { name: "Status" }).selectOption("blocked");
  await expect(page).toHaveURL(/status=blocked/);
  await expect(page.getByRole("table")).toContainText("Forbidden (no-fortune)");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Export CSV").click()]);
  const [, ...rows] = readFileSync(await download.path(), "utf8")
    .trimEnd()
    .split("\r\n");
  expect(rows).toEqual([expect.stringContaining("A-1002")]);
  const [workbook] = await Promise.all([page.waitForEvent("download"), button(page, "Export Excel").click()]);
  expect(await readSheet(await workbook.path())).toHaveLength(2);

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

test("a call that was rejected or expired says how it ended, how far it got, and what was drafted", async ({
  page,
}) => {
  const held = bodyOf(
    await review(paraaf.ada, await submit(refund("C-1", 900)), { approve: ["confirm:large-refund"] }),
  );
  bodyOf(await paraaf.ben.post(`/executions/${held.id}/reject`, { reason: "Too much" }));
  await openAs(page, paraaf.audrey, `/executions/${held.id}/why`);
  await expect(page.getByText(/^It was held because/)).toContainText(
    "It got 1 of the 2 signatures that it needed, from ada@example.com. It was rejected by ben@example.com",
  );
  await expect(page.locator("[data-hold]")).toContainText("still open when ben@example.com rejected the call on");

  bodyOf(await paraaf.admin.put("/rules", `${REFUND_RULES}  - { id: brief, tool: pay_supplier, expires: 1s }\n`));
  const { id } = await submit(guessedPayment());
  bodyOf(await paraaf.agent.get(`/executions/${id}?wait=10`));
  await page.goto(`${paraaf.origin}/executions/${id}/why`);
  await expect(page.locator("[data-hold]")).toContainText("still open when the call expired on");
  await expect(page.getByRole("table", { name: "What the model drafted" })).toContainText("NL20");
  await expect(page.getByText("Unverified", { exact: true })).toBeVisible();
});

// Its date is never that of Pago Pago.
test.describe("on Kiritimati", () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("days are the reader's, until they choose another zone; and Any shows shadow calls", async ({ page }) => {
    const { createdAt } = await submit({ ...refund("Z-1", 900), shadow: true });
    const day = new Date(createdAt).toLocaleDateString("sv", { timeZone: "Pacific/Kiritimati" });
    const zone = page.getByRole("combobox", { name: "Time zone" });
    await openAs(page, paraaf.audrey, `/search?status=pending&from=${day}&to=${day}`);
    await expect(zone).toHaveValue("Pacific/Kiritimati");
    await expect(page.getByRole("row", { name: /Z-1/ })).toContainText("GMT+14");
    await zone.selectOption("Pacific/Pago_Pago");
    await expect(page.getByText("No call matches")).toBeVisible();

    await page.goto(`${paraaf.origin}/reports?shadow=true&period=custom&from=${day}&to=${day}`);
    await expect(page.getByText("Days are in Pacific/Kiritimati.")).toBeVisible();
    await expect(page.getByRole("table", { name: "By rule" })).toContainText("large-refund");
    await zone.selectOption("Pacific/Pago_Pago");
    await expect(page.getByText("Days are in Pacific/Pago_Pago.")).toBeVisible();
    await expect(page.getByRole("table", { name: "By rule" })).toBeHidden();
  });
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
