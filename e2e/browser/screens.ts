import type { Page } from "@playwright/test";
import { button } from "./console";

interface Screen {
  name: string;
  /** `examples` are the ids of the built-in examples, in order. */
  path: string | ((examples: string[]) => string);
  /** Brings up what the address alone does not show, such as a dialog. */
  show?: (page: Page) => Promise<unknown>;
}

const example = (index: number) => (examples: string[]) => `/executions/${examples[index]}`;
const click = (name: string | RegExp) => (page: Page) => button(page, name).click();

const writeRules = (source: string) => async (page: Page) => {
  await page.getByRole("textbox").press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
};

async function showRuleFault(page: Page) {
  await writeRules("rules:\n  - { id: large, confrim: call }")(page);
  await page.getByRole("list", { name: "Errors and warnings" }).waitFor();
}

async function showTrial(page: Page) {
  await writeRules("rules:\n  - { id: every-payment, tool: send_*, deny: Not today }")(page);
  await button(page, "Try and save…").click();
  await page.getByRole("list", { name: "Calls whose verdict would change" }).waitFor();
}

/** Every screen of the console, as an admin sees it with the examples loaded. A new screen adds its line. */
export const SCREENS: Screen[] = [
  { name: "a form with a guess taken over", path: example(0), show: click("Take it over") },
  { name: "a form with each source", path: example(1), show: click("Change Amount") },
  { name: "a form with each label", path: example(2) },
  { name: "a form with a value from a result", path: example(3) },
  { name: "a blocked call", path: example(5) },
  { name: "a case's history", path: example(1), show: click("History") },
  { name: "rejecting", path: example(4), show: click("Reject") },
  { name: "the queue's shortcuts", path: "/", show: click("Keyboard shortcuts") },
  { name: "the account menu", path: "/", show: click(/^Account of/) },
  { name: "the rules", path: "/rules", show: (page) => page.getByRole("textbox").waitFor() },
  { name: "a mistake in the rules", path: "/rules", show: showRuleFault },
  { name: "a trial of the rules", path: "/rules", show: showTrial },
  { name: "a version of the rules", path: "/rules?version=1", show: (page) => page.getByRole("dialog").waitFor() },
  { name: "the catalogue", path: "/catalogue" },
  { name: "accepting proposals", path: "/catalogue", show: click("Accept all 2…") },
  { name: "importing tools", path: "/catalogue", show: click("Import tools") },
  { name: "a tool's checklist", path: "/catalogue/example-bank/send_abroad" },
  { name: "a gap report", path: "/catalogue/shop" },
  { name: "presets", path: "/presets" },
  { name: "the search", path: "/search" },
  { name: "why a call was queued", path: (examples) => `/executions/${examples[1]}/why` },
  { name: "the reports", path: "/reports", show: click("Table: Top reasons") },
  { name: "people", path: "/settings/people" },
  { name: "changing a person", path: "/settings/people", show: click("Edit olga@example.com") },
  { name: "groups", path: "/settings/groups" },
  { name: "keys", path: "/settings/keys" },
  { name: "the ledger", path: "/ledger" },
  { name: "adding a webhook", path: "/settings/notifications", show: click("Add webhook") },
  { name: "setting up mail", path: "/settings/notifications", show: click("Set up mail") },
  { name: "the account", path: "/settings/account" },
  { name: "a missing page", path: "/no-such-page" },
];
