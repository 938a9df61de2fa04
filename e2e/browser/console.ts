// What the browser tests share: a real server for each file, and the steps that a person takes.
import { test as base, expect, type Page } from "@playwright/test";
import { bodyOf, PASSWORD, type ApiCaller } from "../support/caller";
import { startParaaf } from "../support/paraaf";
import { shopTools } from "../support/shop";

export async function startShop() {
  const paraaf = await startParaaf({
    pages: true,
    keys: { agent: "agent" },
    people: { olga: ["operator"], omar: ["operator", "finance"], audrey: ["auditor"] },
  });
  bodyOf(await paraaf.admin.put("/providers/shop/tools", { tools: shopTools }));
  return {
    ...paraaf,
    submit: async (submission: object) => bodyOf(await paraaf.agent.post("/executions", submission), 201),
    read: async ({ id }: { id: string }) => bodyOf(await paraaf.admin.get(`/executions/${id}`)),
    addTools: async (...tools: object[]) => bodyOf(await paraaf.admin.put("/providers/extra/tools", { tools })),
  };
}

export type Shop = Awaited<ReturnType<typeof startShop>>;

/** One server for the tests of a file, whose queue is emptied after each test. Call it at the top of the file. */
export function withShop() {
  const shop = {} as Shop;
  base.beforeAll(async () => void Object.assign(shop, await startShop()));
  base.afterEach(async () => {
    const { items } = bodyOf(await shop.admin.get("/executions?status=pending,cleared&limit=200"));
    for (const { id } of items) await shop.admin.post(`/executions/${id}/reject`, { reason: "The test has ended" });
  });
  base.afterAll(() => shop.stop());
  return shop;
}

/** Fails a test whose page throws, lacks a message, or breaks the content security policy. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => {
      // A refusal by the API is logged too, and is the business of the test that causes it.
      if (line.type() === "error" && !line.text().startsWith("Failed to load resource")) faults.push(line.text());
    });
    await run(page);
    expect(faults).toEqual([]);
  },
});

/** Opens an address with the session of a person who signed in through the API. */
export async function openAs(page: Page, person: ApiCaller, address: string) {
  const { cookie = "", origin = "" } = person.credentials;
  const cookies = cookie.split("; ").map((pair) => /^(?<name>[^=]+)=(?<value>.*)$/.exec(pair)!.groups!);
  await page.context().addCookies(cookies.map(({ name, value }) => ({ name: name!, value: value!, url: origin })));
  await page.goto(new URL(address, origin).href);
}

export async function signInAs(page: Page, email: string, password = PASSWORD) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

/** A slot's card or row on the form. */
export const slotOn = (page: Page, id: string) => page.locator(`[data-slot="${id}"]`);

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export const queueRows = (page: Page) => page.getByRole("region", { name: "Queue" }).getByRole("listitem");

/** The address moves first; the keys work once the case's form has the focus. */
export async function expectOpen(page: Page, { id }: { id: string }) {
  await expect(page.locator(`a[href$="${id}/why"]`)).toBeAttached();
  await expect(page.getByRole("region", { name: "Form" })).toBeFocused();
}
