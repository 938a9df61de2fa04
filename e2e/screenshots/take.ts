// Makes the pictures of the manual from the built-in examples: `npm run screenshots`.
import { chromium, type BrowserContextOptions, type Page } from "playwright";
import { bodyOf } from "../support/caller";
import { openAs } from "../browser/console";
import { startParaaf } from "../support/paraaf";
import { findBrowser } from "@/lib/tooling/find-browser.js";

const paraaf = await startParaaf({ pages: true, people: { operator: ["operator"] } });
const browser = await chromium.launch({
  executablePath: await findBrowser(),
  args: ["--font-render-hinting=none", "--disable-lcd-text"],
});
const { executions, userLink } = bodyOf(await paraaf.admin.post("/examples"), 201);

async function take(name: string, example: number, options: BrowserContextOptions, act: (page: Page) => Promise<void>) {
  const desk = { viewport: { width: 1440, height: 860 }, deviceScaleFactor: 1.5 };
  const page = await browser.newPage({ ...desk, locale: "en-GB", timezoneId: "Europe/Amsterdam", ...options });
  await openAs(page, paraaf.operator, `/executions/${executions[example]}`);
  await page.getByRole("region", { name: "Form" }).waitFor();
  await page.getByText("Send a payment abroad").first().waitFor({ state: "attached" });
  await act(page);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: `docs/images/${name}.png` });
  await page.close();
}

try {
  const phone = await browser.newPage({ viewport: { width: 375, height: 760 }, deviceScaleFactor: 2 });
  await phone.goto(userLink);
  await phone.getByRole("textbox").waitFor();
  await phone.evaluate(() => document.fonts.ready);
  await phone.screenshot({ path: "docs/images/user-page.png" });
  await take("form", 0, {}, (page) => page.keyboard.press("n"));
  await take("approval", 3, { colorScheme: "dark" }, (page) => page.keyboard.press("n"));
} finally {
  await browser.close();
  await paraaf.stop();
}
