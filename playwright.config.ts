import { defineConfig } from "@playwright/test";
import { findBrowser } from "./lib/tooling/find-browser.js";

export default defineConfig({
  testDir: "e2e/browser",
  // Each file starts a server of its own, and two browsers beside them fill a small machine.
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath: await findBrowser() },
    viewport: { width: 1440, height: 900 },
    locale: "en-GB",
    timezoneId: "Europe/Amsterdam",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
});
