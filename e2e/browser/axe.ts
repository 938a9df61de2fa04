import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Scans what the page shows now, once it has loaded. Only colours differ in the dark, so only they are scanned twice. */
export async function expectAccessible(page: Page) {
  await expect(page.locator("[data-loading]")).toHaveCount(0);
  // Legacy mode runs in the page itself and opens no second one; the console has no frames.
  const scan = () => new AxeBuilder({ page }).setLegacyMode();
  const scans = {
    dark: scan().withRules(["color-contrast", "link-in-text-block"]),
    light: scan().withTags(WCAG_22_AA),
  };
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await scans[colorScheme].analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
    expect(found, `${page.url()} in the ${colorScheme} theme`).toEqual([]);
  }
}
