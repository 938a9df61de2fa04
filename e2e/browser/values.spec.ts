import { expect } from "@playwright/test";
import { payment, slotOf, user } from "../support/shop";
import { button, openAs, slotOn, test, withShop } from "./console";

const shop = withShop();

async function call(properties: object, args: object, said = "", schema: object = {}) {
  await shop.addTools({ name: "do_it", inputSchema: { type: "object", properties, ...schema } });
  const messages = [user(`Do it right now. ${said}`)];
  return shop.submit({ tool: "do_it", arguments: args, messages, intent: { action: "Do it", timing: "right now" } });
}

test("every nested leaf, and the end of a 20 kB text, can be read", async ({ page }) => {
  const long = `${"All work and no play. ".repeat(950)}THE VERY END`;
  const lines = [
    { sku: "KT-100", quantity: 12 },
    { sku: "LM-220", quantity: 40 },
  ];
  const item = { type: "object", properties: { sku: { type: "string" }, quantity: { type: "integer" } } };
  const execution = await call(
    { body: { type: "string" }, lines: { type: "array", items: item }, note: { type: ["string", "null"] } },
    { body: long, lines, note: null, a: { b: { c: [{ d: "deep down" }] } } },
    "I want 12 of KT-100 and 40 of LM-220.",
  );
  await openAs(page, shop.olga, execution.url);

  const text = slotOn(page, "/body").getByText("THE VERY END");
  await expect(text).toHaveText(long);
  const isClipped = (element) => {
    for (let box = element; !box.matches("[role=region]"); box = box.parentElement) {
      if (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1) return true;
    }
    return false;
  };
  expect(await text.evaluate(isClipped)).toBe(false);
  await expect(slotOn(page, "/a/b/c/0/d")).toContainText("deep down");
  await expect(slotOn(page, "/note")).toContainText("null");
  await expect(page.getByRole("table", { name: "Lines" }).getByRole("row")).toHaveText([
    /SKU.*Quantity/,
    /KT-100.*12/,
    /LM-220.*40/,
  ]);
  await page.getByRole("button", { name: "LM-220" }).click();
  await expect(page.getByRole("region", { name: "Conversation" }).locator("mark")).toHaveText("LM-220");
});

test("a 19-digit id is exact as a string, and refused as a number", async ({ page }) => {
  const id = "1234567890123456789";
  const execution = await call({ id: { type: ["number", "string"] } }, {}, "", { required: ["id"] });
  await openAs(page, shop.olga, execution.url);
  await slotOn(page, "/id").getByRole("textbox").fill(id);
  await button(page, "Save 1 answer").click();
  await expect(slotOn(page, "/id").getByRole("alert")).toContainText("would be rounded");
  expect((await shop.read(execution)).judgement).toBe(1);

  await page.getByLabel("Kind of value").selectOption("Text");
  await button(page, "Save and release: Do it").click();
  await expect(slotOn(page, "/id")).toContainText(`${id}Answered by`);
  expect((await shop.read(execution)).arguments).toEqual({ id });
});

test("invisible characters and mixed scripts are marked; Arabic, Hebrew and markup read as they are", async ({
  page,
}) => {
  const args = {
    file: "invoice\u202Efdp.exe",
    email: "billing@p\u0430ypal.example",
    flood: `${"\u200B\u200C".repeat(20_000)}end`,
    arabic: "مرحبا بالعالم",
    hebrew: "שלום עולם",
    markup: "<img src=x onerror=alert(1)><b>bold</b>",
  };
  await openAs(page, shop.olga, (await call({}, args, args.markup)).url);
  await expect(slotOn(page, "/file")).toContainText("invoiceU+202Efdp.exe");
  expect(await page.locator("body").innerText()).not.toContain("\u202E");
  await expect(slotOn(page, "/email")).toContainText(/mixes scripts.*U\+0430/);
  await expect(page.getByRole("region", { name: "Why this is here" })).toContainText("Odd charactersFileEmailFlood");
  await expect(slotOn(page, "/flood")).toContainText("[U+200B][U+200C]end");
  for (const name of ["arabic", "hebrew"]) {
    await expect(slotOn(page, `/${name}`).getByText(args[name], { exact: true })).toHaveCSS("direction", "rtl");
    await expect(slotOn(page, `/${name}`)).not.toContainText("U+");
  }
  await expect(slotOn(page, "/markup")).toContainText(args.markup);
  await expect(page.getByRole("main").locator("img, b")).toHaveCount(0);
});

test("$ref and oneOf give fitting inputs, and answers keep their JSON type", async ({ page }) => {
  const properties = {
    count: { $ref: "#/$defs/count" },
    level: { oneOf: [{ const: 1 }, { const: "max" }] },
    urgent: { type: "boolean" },
    tags: { type: "array", items: { type: "string" } },
    due: { type: "string", format: "date-time" },
    extra: { type: "object" },
  };
  const execution = await call(properties, {}, "", {
    required: Object.keys(properties),
    $defs: { count: { type: "integer" } },
  });
  await openAs(page, shop.olga, execution.url);
  await slotOn(page, "/count").getByRole("textbox").fill("7");
  await slotOn(page, "/level").getByRole("radio", { name: "1" }).check();
  await slotOn(page, "/urgent").getByRole("radio", { name: "No" }).check();
  await slotOn(page, "/tags").getByRole("textbox").fill("red");
  await button(page, "Add a row").click();
  await page.keyboard.type("12");
  await slotOn(page, "/due").locator("input").fill("2031-07-01T09:30");
  await button(page, "Add a field").click();
  await page.keyboard.type("a\n1");
  await slotOn(page, "/extra").getByLabel("Kind of value").selectOption("Number");
  await button(page, "Save and release: Do it").click();
  await expect(slotOn(page, "/due")).toContainText(/1 Jul 2031.*9:30 CEST.*Answered by/);
  expect((await shop.read(execution)).arguments).toEqual({
    count: 7,
    level: 1,
    urgent: false,
    tags: ["red", "12"],
    due: "2031-07-01T07:30:00.000Z",
    extra: { a: 1 },
  });
});

test("a commit of 20 files is read and taken over file by file, to the byte", async ({ page }) => {
  const files = Array.from({ length: 20 }, (_, index) => ({
    path: `src/part-${index}.ts`,
    content: `${"export const filler = 1;\r\n".repeat(40)}// the end of part ${index}\n`,
  }));
  const file = {
    type: "object",
    required: ["path", "content"],
    properties: { path: { type: "string" }, content: { type: "string" } },
  };
  const execution = await call({ files: { type: "array", items: file } }, { files });
  await openAs(page, shop.olga, execution.url);
  for (const index of files.keys()) {
    await expect(slotOn(page, `/files/${index}/content`)).toContainText(`the end of part ${index}`);
    await page.getByText("Take over its 2 guesses").first().click();
    if (index === 0) await expect(button(page, "Save 2 answers")).toBeEnabled();
  }
  await button(page, "Save and release: Do it").click();
  await expect(page.getByText("Cleared. The agent may run it once")).toBeVisible();
  expect((await shop.read(execution)).arguments).toEqual({ files });
});

const seat = {
  type: "object",
  required: ["name", "seats"],
  properties: { name: { type: "string" }, seats: { type: "integer", minimum: 1 } },
};
const guests = { type: "array", items: { $ref: "#/$defs/seat" } };

test("a missing list is answered with rows of fields, and a refusal is in plain words", async ({ page }) => {
  const execution = await call({ guests }, {}, "", { required: ["guests"], $defs: { seat } });
  await openAs(page, shop.olga, execution.url);
  await page.getByRole("textbox", { name: "Name" }).fill("Ann");
  await page.getByRole("textbox", { name: "Seats" }).fill("0");
  await button(page, /^Save/).click();
  await expect(slotOn(page, "/guests").getByRole("alert")).toHaveText("Guests 1 › Seats must be at least 1.");

  await button(page, "Add a row").click();
  await page.keyboard.type("Bob\n2");
  await button(page, "Remove Guests 1").click();
  await button(page, "Save and release: Do it").click();
  await expect(slotOn(page, "/guests")).toContainText(/NameBobSeats2.*Answered by/);
  expect((await shop.read(execution)).arguments).toEqual({ guests: [{ name: "Bob", seats: 2 }] });
});

test("an invented row is taken out and another is added, and the rest keeps its source", async ({ page }) => {
  const drafted = [
    { name: "Mallory", seats: 9 },
    { name: "Ann", seats: 2 },
  ];
  const execution = await call({ guests }, { guests: drafted }, "Ann needs 2 seats.", { $defs: { seat } });
  await openAs(page, shop.olga, execution.url);
  await button(page, "Remove Guests 1").click();
  await button(page, "Add or remove rows").click();
  await button(page, "Add a row").click();
  await page.keyboard.type("Bob\n1");
  await button(page, "Save and release: Do it").click();
  await expect(page.getByText("Taken out by olga@example.com")).toBeVisible();
  const stored = await shop.read(execution);
  expect(stored.arguments.guests).toEqual([drafted[1], { name: "Bob", seats: 1 }]);
  expect(slotOf(stored, "/guests/0/name").source).toBe("instruction");
});

test("a time with no zone is edited as it is, and gains none", async ({ page }) => {
  const execution = await call({ at: { type: "string", format: "date-time" } }, { at: "2047-01-10T09:00:00" });
  await openAs(page, shop.olga, execution.url);
  await button(page, "Take it over").click();
  await button(page, "Edit").click();
  const input = slotOn(page, "/at").locator("input");
  await expect(input).toHaveValue(/^2047-01-10T09:00/);
  await input.fill("2047-01-10T10:30");
  await button(page, "Save and release: Do it").click();
  await expect(slotOn(page, "/at")).toContainText("Answered by");
  expect((await shop.read(execution)).arguments).toEqual({ at: "2047-01-10T10:30:00" });
});

test("a stray letter is no action, and a time in the past gets a warning", async ({ page }) => {
  await openAs(page, shop.olga, (await shop.submit(payment({ intent: {} }))).url);
  await slotOn(page, "intent:action").getByRole("textbox").fill("n");
  const timing = slotOn(page, "intent:timing");
  await timing.getByRole("radio", { name: "At a set time" }).check();
  await expect(slotOn(page, "intent:action").getByRole("alert")).toContainText("Pick one of the user’s sentences");
  await timing.getByLabel("Date and time").fill("2020-01-10T09:00");
  await expect(timing.getByRole("alert")).toHaveText("This time has already passed. The call would run at once.");
  await timing.getByLabel("Date and time").fill("2047-01-10T09:00");
  await expect(timing.getByRole("alert")).toHaveCount(0);
});

test("a message's Markdown is drawn, with the mark on the value and no live link", async ({ page }) => {
  const said = "\n\n- **Code**: `KT-100`, see [this](https://example.com/kt) ![x](https://example.com/x.png)";
  await openAs(page, shop.olga, (await call({ sku: { type: "string" } }, { sku: "KT-100" }, said)).url);
  await slotOn(page, "/sku").getByRole("button", { name: "Instruction" }).click();
  const conversation = page.getByRole("region", { name: "Conversation" });
  await expect(conversation.locator("strong")).toHaveText("Code");
  await expect(conversation.locator("code mark")).toHaveText("KT-100");
  await expect(conversation.locator("a, img")).toHaveCount(0);
});
